<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.oddments.Oddments</id>
  <name>Oddments</name>
  <summary>Solve three classic puzzles, and see why each answer is right</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Oddments authors</developer_name>
  <description>
    <p>
      Find the odd ball with a balance, find the floor from which eggs break, and sort the marbles of the Chain Puzzle.
      You can step through each answer, play each puzzle with hints, and present or print a course for a class.
    </p>
  </description>
  <launchable type="desktop-id">oddments.desktop</launchable>
  <provides>
    <binary>oddments</binary>
    <binary>oddments-cli</binary>
    <mediatype>application/x-oddments</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
