@tool
extends RefCounted
## Reads the [code].glb[/code] that lies beside a live file.

## The flag of [method GLTFDocument.append_from_file] that leaves vertices as they are.
const UNCOMPRESSED = 64


## Returns its nodes, or an empty one and a problem. A file that Godot has not imported, such as one
## that the game has downloaded, is read as it is.
static func read(path: String, problems: PackedStringArray) -> Node:
	if ResourceLoader.exists(path):
		var mode := ResourceLoader.CACHE_MODE_IGNORE if Engine.is_editor_hint() else ResourceLoader.CACHE_MODE_REUSE
		var scene := ResourceLoader.load(path, "PackedScene", mode) as PackedScene
		if scene:
			var model := scene.instantiate()
			model.scene_file_path = ""
			return model
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	if FileAccess.file_exists(path) and document.append_from_file(path, state, UNCOMPRESSED) == OK:
		return document.generate_scene(state)
	problems.append("%s cannot be read. It must lie beside the .live.json." % path)
	return Node3D.new()
