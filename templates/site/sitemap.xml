<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>{{ site.address("") }}</loc></url>
  {% if site.settings.endless %}
  <url><loc>{{ site.address("new.html") }}</loc></url>
  {% endif %}
  {% for listing in listings %}
  <url><loc>{{ site.address(listing.path) }}</loc></url>
  {% endfor %}
</urlset>
