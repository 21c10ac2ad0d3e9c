#!/bin/sh
# Redraws every diagram's SVG from its source, and stamps it with that source. Needs PlantUML and Graphviz.
set -eu
cd "$(dirname "$0")/../docs/design/diagrams"
plantuml -tsvg -nometadata -failfast2 "**.puml"
cd ../../..
python3 -m scripts.pictures
