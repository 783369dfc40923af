<?xml version="1.0" encoding="utf-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for route in parts %}
<sitemap><loc>{{ base.absolute(route) }}</loc></sitemap>
{%- endfor %}
</sitemapindex>
