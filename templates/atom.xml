<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ settings.language }}">
<title>{{ settings.title }}</title>
{%- if let Some(description) = settings.description %}
<subtitle>{{ description }}</subtitle>
{%- endif %}
<id>{{ home }}</id>
<link href="{{ home }}"/>
<link rel="self" type="application/atom+xml" href="{{ url }}"/>
<updated>{{ updated.to_rfc3339() }}</updated>
<author><name>{{ settings.author.as_ref().unwrap_or(settings.title) }}</name></author>
{%- for item in items %}
<entry>
<title>{{ item.title }}</title>
<id>{{ item.url }}</id>
<link href="{{ item.url }}"/>
<published>{{ item.published.to_rfc3339() }}</published>
<updated>{{ item.updated.to_rfc3339() }}</updated>
<summary>{{ item.summary }}</summary>
{%- if let Some(html) = item.html %}
<content type="html" xml:base="{{ item.url }}">{{ html }}</content>
{%- endif %}
</entry>
{%- endfor %}
</feed>
