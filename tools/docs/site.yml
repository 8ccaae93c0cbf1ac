# Zensical's settings. stage.py adds its pages and navigation; `make docs` runs both.

site_name: Pioche
site_description: A card game engine that any program can embed through one C header
copyright: MIT OR Apache-2.0

theme:
  font: false # Web fonts would need the network.
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features: [content.code.copy, navigation.footer, navigation.sections, search.highlight, toc.follow]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: lucide/moon, name: Dark colours }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: lucide/sun, name: Light colours }
extra_css: [assets/site.css]
extra:
  # Without a script of this name, the offline plugin would fetch one.
  polyfills: [assets/iframe-worker.js]

markdown_extensions:
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - tables
  - toc: { permalink: true, toc_depth: 3 }

plugins:
  - search
  - offline
  - mkdocstrings:
      handlers:
        python:
          paths: [../../bindings/python]
          options:
            docstring_style: null
            filters: ["!^_"]
            inherited_members: true
            line_length: 90
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_attribute_values: false
            show_bases: false
            show_if_no_docstring: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true
