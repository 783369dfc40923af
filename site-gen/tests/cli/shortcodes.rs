//! Shortcodes, in Zola's spelling and in Hugo's.

use crate::harness::{Site, picture};

fn site() -> Site {
    Site::with_settings("games = []\nbase_url = 'https://example.org/sub/'\nextra.city = 'Bern'")
        .file("templates/shortcodes/say.html", "<b>{{ what or args|join('+') }}</b>")
        .file("templates/shortcodes/box.html", "<aside>\n\n    {{ body|markdown }}</aside>\n")
        .file("templates/shortcodes/raw.html", "<pre>{{ body }}</pre>")
        .file("templates/shortcodes/part.md", "## {{ page.title }} in {{ site.extra.city }}\n\n{{ body }}")
}

#[test]
fn both_spellings_take_the_same_arguments() {
    for (call, html) in [
        ("{{ say(what=\"<i> & }}\") }}", "&#60;i&#62; &#38; }}"),
        ("{{say(n=1,what='a\"b')}}", "a&#34;b"),
        ("{{ say(\n  what = `x`,\n) }}", "x"),
        ("{{< say what=\"a \\\"b\\\" >}}\" >}}", "a &#34;b&#34; &#62;}}"),
        ("{{<say what=it's/>}}", "it&#39;s"),
        ("{{< say 3.10 \"b c\" `d` >}}", "3.10+b c+d"),
    ] {
        site().prose(&format!("A *{call}* z")).has(&[&format!("<p>A <em><b>{html}</b></em> z</p>")]);
    }
    let counted = site().file("templates/shortcodes/sum.html", "{{ of|sum + 1 if on else 0 }}");
    counted.prose("{{ sum(of=[1, 2], on=true) }}").has(&["<p>4</p>"]);
}

#[test]
fn a_body_holds_markdown_links_and_other_shortcodes() {
    let body = "Before\n{% box() %}\n  See [b](b.md) ![](p.png) {{< say 1 >}}\n\n  {{< box >}}*in*{{< /box >}}\n{% end %}\nAfter\n\n\
        {{< raw >}}\n<a> *b*\n{{< /raw >}}\n\n- item\n\n  {{% part %}}\n  > x & y\n  {{% /part %}}";
    let prose = site().page("b.md", "", "").file("content/p.png", picture(3, 2)).prose(body);
    prose.has_in_order(&[
        "<p>Before</p>\n<aside>",
        "<p>See <a href=\"/sub/b/\">b</a> <img src=\"/sub/p.png\"",
        "<b>1</b></p>\n<aside>",
        "<p><em>in</em></p>\n</aside></aside>\n<p>After</p>",
        "<pre>&#60;a&#62; *b*</pre>",
        "<li>",
        "<h2 id=\"page-in-bern\">Page in Bern</h2>\n<blockquote>\n<p>x &amp; y</p>",
        "</li>",
    ]);
    assert!(prose.0.is_ascii());
}

#[test]
fn escapes_show_and_code_is_not_run() {
    let body = "{{/* say(what=1) */}} {{</* say */>}} {%/* box() */%}{%/* end */%} `{{%/* a */%}}` `{{ say() }}`\n\n\
        ```\n{{</* /say */>}} {{/* a comment */}} {{< say >}}\n```\n\n    {{ say() }}";
    let site = site().page("a.md", "", body);
    site.run(&["build"]).exits(0).all.lacks(&["template syntax"]);
    site.html("a/").has(&[
        "{{ say(what=1) }} {{&lt; say &gt;}} {% box() %}{% end %} <code>{{% a %}}</code> <code>{{ say() }}</code>",
        "{{&lt; /say &gt;}} {{/* a comment */}} {{&lt; say &gt;}}",
        "<pre><code>{{ say() }}",
    ]);
}

#[test]
fn a_mistake_has_its_line_however_many_lines_shortcodes_add_or_take() {
    let above = "{{% part %}}\na\n{{% /part %}}\n\n%%b\nc%%\n{{< box >}}\nd\n{{< /box >}}\n\n";
    for (last, status, message) in [
        ("[x](gone.md)", 1, "content/a.md:15: `gone.md`"),
        ("{{< figure src=\"gone.png\" >}}", 1, "content/a.md:15: `gone.png`"),
        ("{{< figure >}}", 1, "content/a.md:15: in the shortcode `figure`, `src` has no value"),
        ("{{< comment >}}secret", 1, "content/a.md:15: in the shortcode `comment`, `body` has no value"),
        ("{{< box >}}text", 1, "close it with"),
        ("{{< nosuch a=1 >}}", 0, "warning: content/a.md:15: template syntax is not run"),
        ("{{< say what=“a” >}}", 1, "content/a.md:15: the arguments of `say` can't be read"),
        ("{% box() %}", 1, "content/a.md:15: the shortcode `box` is never closed"),
        ("{{< box >}}\n{{< bad >}}\n{{< /box >}}", 1, "shortcodes/bad.html:2: `size` has no value"),
        ("{{< box >}}\n{{< bad >}}\n{{< /box >}}", 1, "called at content/a.md:16"),
        (
            &format!("{}{}", "{{< box >}}".repeat(30), "{{< /box >}}".repeat(30)),
            1,
            "nested more than 20 deep",
        ),
    ] {
        let site = site().file("templates/shortcodes/bad.html", "\n{{ size }}").page(
            "a.md",
            "",
            &[above, last].concat(),
        );
        site.run(&["check"]).exits(status).says(&[message]);
    }
}

#[test]
fn hugo_s_common_shortcodes_are_built_in() {
    let body = "[1]({{< ref \"b\" >}}) [2]({{< relref \"/docs/_index.md#top\" >}}) [3]({{% ref \"docs/b.md#part\" %}})\n\n\
        {{< figure src=\"p.png\" caption=\"A *pond*\" attr=\"Ana\" >}}\n\n{{< youtube abc >}}\n\n\
        {{< details \"More\" >}}\n**b**\n{{< /details >}}\n\n{{< comment >}}secret{{< /comment >}}\n\n\
        {{< highlight text >}}\n<a> {{</* b */>}}\n{{< /highlight >}}";
    let site = Site::new()
        .page("docs/_index.md", "", "")
        .page("docs/b.md", "", "## Part")
        .file("content/p.png", picture(3, 2));
    let site = site.page("a.md", "", body).built();
    site.html("a/").has(&[
        "<a href=\"/docs/b/\">1</a> <a href=\"/docs/#top\">2</a> <a href=\"/docs/b/#part\">3</a>",
        "<img src=\"/p.png\"",
        "<figcaption>A <em>pond</em> <small>Ana</small></figcaption>",
        "frame-src 'self' https://www.youtube-nocookie.com",
        "<summary>More</summary>\n<p><strong>b</strong></p>",
        "&lt;a&gt; {{&lt; b &gt;}}\n</code></pre>",
    ]);
    assert_eq!(site.leaks("secret"), [""; 0]);
}

#[test]
fn a_call_on_the_line_of_a_fence_leaves_no_mark() {
    let prose = Site::new().prose("```%%a%%{{< figure src=\"a.png\" caption=`b` >}}\ncode\n```");
    prose.has(&["<pre><code>code"]).lacks(&["\u{fdd1}"]);
}
