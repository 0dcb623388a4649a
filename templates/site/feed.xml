<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ locale.code }}">
  <title>{{ site.name }}</title>
  <id>{{ feed_id }}</id>
  <updated>{{ updated }}T00:00:00Z</updated>
  <author><name>{{ site.name }}</name></author>
  <link href="{{ site.address('index.html') }}"/>
  <link rel="self" href="{{ site.address('feed.xml') }}"/>
  {% for listing, id in entries %}
  <entry>
    <title>{{ listing.title }}</title>
    <id>{{ id }}</id>
    <updated>{{ listing.date or listing.first_built }}T00:00:00Z</updated>
    {% if listing.author %}<author><name>{{ listing.author }}</name></author>{% endif %}

    <link href="{{ site.address(listing.path) }}"/>
    <category term="{{ listing.kind }}" label="{{ kinds[listing.kind] }}"/>
    <summary>{{ summaries[listing.kind].replace("{size}", listing.size) }}</summary>
  </entry>
  {% endfor %}
</feed>
