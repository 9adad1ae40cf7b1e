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
	var files := EditorInterface.get_resource_filesystem()
	files.sources_changed.connect(_import_older_cells.unbind(1), CONNECT_ONE_SHOT)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)
	GLTFDocument.unregister_gltf_document_extension(_importer)


func _enable_plugin() -> void:
	_import_older_cells.call_deferred()


# A cell that was imported before the plugin was enabled is a plain model, and Godot would leave it so.
func _import_older_cells() -> void:
	var older := PackedStringArray()
	for path in CellFile.find_cells("res://"):
		if ResourceLoader.exists(path) and not Importer.has_imported(path):
			older.append(path)
	if not older.is_empty():
		EditorInterface.get_resource_filesystem().reimport_files(older)
