//! Who posted a link, in each format that chats and forms have.

use crate::seeded;
use engine::league::{Post, listed_name, posts, posts_of_all};
use proptest::prelude::*;

const LINK: &str = "https://example.org/daily/#c=AQooB%5F8TlgGC0sXFjhI";

/// A post's name, `?` if its sender is uncertain, and any second name.
fn credit(post: &Post) -> String {
    let doubt = if post.is_sender_uncertain { "?" } else { "" };
    let signed = post.signed.as_ref().map_or_default(|name| format!("/{name}"));
    format!("{}{doubt}{signed}", post.name.as_deref().unwrap_or_default())
}

/// `LINK` stands for a link, and `SHARE` for the three lines that the Share button gives.
#[track_caller]
fn assert_credits(template: &str, expected: &[&str]) {
    let text = template.replace("SHARE", "Serpentine Snake · Daily #2558\n1,240 points 🥉🥈\nLINK");
    let text = text.replace("LINK", LINK);
    for saved in [text.clone(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")), format!("\n\n{text}")]
    {
        assert_eq!(posts(&saved).iter().map(credit).collect::<Vec<_>>(), expected, "in {saved:?}");
    }
}

#[test]
fn each_app_s_messages_go_to_their_senders() {
    for heading in [
        "02/01/2027, 21:05 - NAME: ",
        "[02/01/2027, 21:05:33] NAME: ",
        "[02/01, 21:05] NAME: ",
        "[2027/7/9 02:28:37] NAME:",
        "[2027/7/9 02:28:37] NAME：",
        "[12.3.2027 klo 14.08.18] NAME: ",
        "2027. 1. 2. 오후 2:05 - NAME: ",
        "2027-01-02 14 h 05 - NAME : ",
        "[\u{200f}٠٢\u{200f}/٠١\u{200f}/٢٠٢٧ \u{200f}ميلادي، \u{200f}٠٢:٠٥:٣٣ \u{200f}بعد الظهر] NAME: ",
        "[Saturday, 2 January 2027 at 21:05:33 Central European Standard Time] NAME: ",
        "[2027-01-02, 21:05] NAME: ",
        "\nFrom: NAME (+15555550100)\nType: incoming\nSent: Sat, 2 Jan 2027 21:05:33 +0100\n\n",
        "\nNAME, [02.01.2027 21:05]\n",
        "\nNAME, [2 Jan 2027 at 9:05:33 PM]:\n",
        "[1/2/27 9:05 PM] NAME: ",
        "\nNAME:\n",
        "\n> NAME:\n",
        "NAME — Today at 9:05 PM\n",
        "NAME — 02/01/2027 21:05\n",
        "NAME — 21:05\n",
        "NAME\nOP\n — Yesterday at 21:05\n",
        "[9:05 PM]NAME: ",
        "NAME  [9:05 PM]\n",
        "NAME  9:05 PM\n",
        "NAME 9:05 PM\n",
        "\nNAME\n  9:05 PM\n",
        "NAME\n:palm_tree:\u{a0}\u{a0}21:05\n",
        "NAME\n  5 minutes ago\n",
        "\nNAME\n9:05 PM\n",
        "\nNAME\n21:05\n",
        "NAME: ",
    ] {
        let message = |name, text| format!("{}{text}\n", heading.replace("NAME", name));
        assert_credits(&message("Ana", "LINK"), &["Ana"]);
        let chat = [("Cy", "hello"), ("Ana María", "SHARE"), ("bo_99", "beat this LINK"), ("Zoë 🐍", "LINK")];
        assert_credits(
            &chat.map(|(name, text)| message(name, text)).concat(),
            &["Ana María", "bo_99", "Zoë 🐍"],
        );
    }
}

#[test]
fn a_sender_s_further_messages_have_only_a_time() {
    assert_credits(
        "Ana\n  9:01 AM\nNice\n9:04\nLINK\n\nBo\n  9:05 AM\nLINK\n9:06\nLINK",
        &["Ana", "Bo", "Bo"],
    );
    assert_credits(
        "Ana  [4:27 PM]\nhi\n[4:28 PM]LINK\n[4:29 PM]again: LINK\n[4:30 PM]and: LINK",
        &["Ana"; 3],
    );
    assert_credits("Ana — 9:05 PM\nhi\n[9:06 PM]\nLINK", &["Ana"]);
}

#[test]
fn what_a_message_says_starts_no_other_message() {
    for heading in ["02/01/2027, 14:05 - Ana: ", "[02/01/2027, 14:05:00] Ana: ", "Ana, [02.01.2027 14:05]\n"]
    {
        for line in [
            "[02/01, 09:10] Bo: no",
            "[02/01, 09:10] Bo: no\n[02/01, 09:11] Cy: yes\n[02/01, 09:12] Bo: no",
            "[09:10, 02/01/2027] Bo: no",
            "1:13.180 vs 1:17.773 - close",
            "1:13.18 vs 1:17.77 - Bo: close",
            "Bo — Today at 9:05 PM",
            "Bo:",
            "name,link",
        ] {
            assert_credits(&format!("{heading}look\n{line}\nLINK"), &["Ana"]);
        }
        assert_credits(&format!("{heading}look\nBo: LINK\nCy: LINK"), &["Ana", "Ana"]);
    }
    assert_credits("Ana: LINK\n[02/01, 09:10] Bo: no\nCy: LINK", &["Ana", "Cy"]);
}

#[test]
fn a_second_name_shows_beside_the_sender_s() {
    assert_credits("1/2/27, 14:05 - Bo: LINK&n=Dee\n1/2/27, 14:06 - Bo: LINK&n=bo", &["Bo/Dee", "Bo"]);
    assert_credits("Bo: LINK&n=Dee", &["Bo/Dee"]);
    assert_credits("1/2/27, 14:05 - Ana: look\n[02/01, 09:10] Bo: LINK", &["Ana/Bo"]);
}

#[test]
fn an_uncertain_sender_is_not_guessed() {
    // Copied from the middle of a message.
    assert_credits("Well: LINK\n[02/01/2027, 14:05:00] Bo: LINK", &["?", "Bo"]);
    // Two chats in one text.
    assert_credits("1/2/27, 14:05 - Ana: hi\nBo — 9:05 PM\nSHARE\nCy — 9:06 PM\nSHARE", &["?", "?"]);
    assert_credits("1/2/27, 14:05 - Ana: hi\n[02/01/2027, 14:05:00] Bo: LINK&n=Dee", &["Dee?"]);
    // Notices.
    assert_credits("1/2/27, 14:05 - Ana: hi\n1/2/27, 14:06 - Bo changed the subject to \"Go: LINK\"", &["?"]);
    // Lists.
    assert_credits("Ana: LINK\nLINK\nBo: LINK LINK", &["Ana", "?", "Bo", "Bo"]);
    assert_credits("Ana: LINK Bo: LINK", &["Ana", "?"]);
    assert_credits("Ana: LINKBo: LINK", &["Ana", "?"]);
    for line in ["Beat this: LINK", "Link: LINK", "On Saturday, Ana wrote:\n> LINK", "\"text\": \"LINK\","] {
        assert_credits(line, &["?"]);
    }
    assert_credits("SHARE\nSHARE&n=Bo", &["", "Bo"]);
}

#[test]
fn a_list_may_be_numbered_or_in_markdown() {
    let list = "Results\n1. Ana: LINK\n- **Bo**: LINK\n[Flo](LINK)\nthe other cy: LINK";
    assert_credits(list, &["Ana", "Bo", "Flo", "the other cy"]);
    assert_credits("Friday race — 21:00\nAna: LINK\nBo: LINK", &["Ana", "Bo"]);
}

#[test]
fn a_form_s_rows_go_to_the_name_in_each() {
    for table in [
        "Timestamp,Name,Link\n1/2/2027 21:05:33,Ana B,LINK\n1/2/2027 21:06:00,Bo,LINK",
        "Link;Your name;Timestamp\nLINK;Ana B;1/2/2027 21:05\n;;\nLINK;Bo;1/2/2027 21:06",
        "Player\tRun\nAna B\tLINK\nBo\tLINK",
        "Week 1, by name\n\n\"Team name\",\"What's your name?\",\"Link\"\n\"A, b\",\"Ana B\",\"SHARE\"\nC,Bo,LINK",
        "ID,Email,Name,Nickname (optional),Link\n1,anonymous,,Ana B,LINK\n2,anonymous,,Bo,LINK",
        "Username,First name,Last name,Link\na@example.org,Ana,B,LINK\nb@example.org,Bo,,LINK",
        "Marca temporal, Nombre, Enlace\n2/1/2027 21:05, Ana B, LINK\n2/1/2027 21:06, Bo, LINK",
        "Name,Comment,Link\nAna B,\"ha\n[02/01/2027, 09:10] Cy: no\",LINK&n=Ana%20B,\nBo,Cy: no,LINK",
        "| Name | Link |\n|---|---|\n| Ana B | LINK |\n| Bo | LINK |",
    ] {
        assert_credits(table, &["Ana B", "Bo"]);
    }
    assert_credits("Link,Name\nLINK&n=Dee,Bo\nLINK,", &["Bo/Dee", "?"]);
    assert_credits("Comment,Link\nWow: so close,LINK", &["?"]);
    assert_credits("Note,Name,Link\nhi,Ana,LINK\noh, well,Bo,LINK", &["Ana", "?"]);
    assert_credits("Name,Link\nAna,LINK\nBo,LINK\nCy,\"LINK\nDi,LINK", &["Ana", "Bo", "?", "?"]);
    assert_credits("Hi all, send your name and link\nAna: LINK\nBo: LINK", &["Ana", "Bo"]);
}

#[test]
fn each_text_has_its_own_format_and_chats_come_first() {
    let texts = [LINK.to_owned(), format!("1/2/27, 14:05 - Ana: {LINK}"), format!("Bo — 9:05 PM\n{LINK}")];
    let found = posts_of_all(texts.iter().map(String::as_str));
    let credits: Vec<_> = found.iter().map(|post| (post.text, credit(post))).collect();
    assert_eq!(credits, [(1, "Ana".into()), (2, "Bo".into()), (0, String::new())]);
}

#[test]
fn a_listed_name_is_the_rest_of_its_line() {
    for line in [
        "Flo: LINK",
        "Flo:LINK",
        "[Flo](LINK)",
        "- [Flo](LINK&n=Other)",
        "Flo: [my run](LINK)",
        "1. **Flo** - LINK",
        "Flo <LINK>",
        "Flo (LINK)",
        "LINK – Flo",
        "\"Flo\",\"LINK\"",
        "LINK,Flo",
        "| Flo | LINK |",
        "Flo\tAQooB_8TlgGC0sXFjhI",
        "Flo:AQooB_8TlgGC0sXFjhI",
        "[02/01/2027, 14:05:00] Flo: beat this LINK",
    ] {
        assert_eq!(listed_name(&line.replace("LINK", LINK)).as_deref(), Some("Flo"), "{line}");
    }
    assert_eq!(listed_name(&format!("Flo (8): {LINK}")).as_deref(), Some("Flo (8)"));
    assert_eq!(listed_name(&format!("<{LINK}>.")), None);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_text_loses_a_link(text in "(LINK|Name,Link|Ana|[\\[\\](),;:\"|\n —-]|\\PC|1/2/27|9:05| PM|  ){0,40}") {
        let whole = text.replace("LINK", &format!("{LINK} "));
        prop_assert_eq!(posts(&whole).len(), text.matches("LINK").count());
        prop_assert!(listed_name(&whole).is_none_or(|name| !name.is_empty()));
    }
}
