<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ language }}">
<title>{{ title }}</title>
{%- if description != "" %}
<subtitle>{{ description }}</subtitle>
{%- endif %}
<id>{{ home }}</id>
<link href="{{ home }}"/>
<link rel="self" type="application/atom+xml" href="{{ url }}"/>
<updated>{{ updated }}</updated>
<author><name>{{ author }}</name></author>
{%- for item in items %}
<entry>
<title>{{ item.title }}</title>
<id>{{ item.url }}</id>
<link href="{{ item.url }}"/>
<published>{{ item.published }}</published>
<updated>{{ item.updated }}</updated>
{%- for name in item.authors %}
<author><name>{{ name }}</name></author>
{%- endfor %}
<summary>{{ item.summary }}</summary>
{%- if item.html != "" %}
<content type="html" xml:base="{{ item.url }}">{{ item.html|safe }}</content>
{%- endif %}
</entry>
{%- endfor %}
</feed>
