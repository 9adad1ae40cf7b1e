@tool
extends EditorPlugin
## Makes the editor import cells as [SpanwrightCell] scenes, and pack them whole into games.

const CellFile = preload("../cell_file.gd")
const Exporter = preload("exporter.gd")
const Importer = preload("importer.gd")

var _importer := Importer.new()
var _exporter := Exporter.new()


func _enter_tree() -> void:
	GLTFDocument.register_gltf_document_extension(_importer)
	add_export_plugin(_exporter)
	# Godot imports again whatever has lost its copy in .godot, and at start-up does so before it
	# opens any scene.
	for path in _find_plain_cells():
		if FileAccess.file_exists(Importer.find_copy(path)):
			DirAccess.remove_absolute(Importer.find_copy(path))


func _exit_tree() -> void:
	remove_export_plugin(_exporter)
	GLTFDocument.unregister_gltf_document_extension(_importer)


func _enable_plugin() -> void:
	var paths := _find_plain_cells()
	if not paths.is_empty():
		EditorInterface.get_resource_filesystem().reimport_files.call_deferred(paths)


# A cell that was imported while the plugin was off is a plain model, and Godot would leave it so.
func _find_plain_cells() -> PackedStringArray:
	var found := PackedStringArray()
	for path in CellFile.find_cells("res://"):
		if not Importer.find_copy(path).is_empty() and not Importer.has_imported(path):
			found.append(path)
	return found
