<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for entry in entries %}
<url><loc>{{ base.absolute(entry.route) }}</loc>{% if let Some(date) = entry.modified %}<lastmod>{{ date.date_naive() }}</lastmod>{% endif %}</url>
{%- endfor %}
</urlset>
