@tool
extends EditorExportPlugin
## Packs what Godot cannot see that a cell needs: its JSON, and the files that the addon preloads.

const CellFile = preload("../cell_file.gd")

## The addon's folder.
const ADDON = "res://addons/spanwright"
## The kinds of file in it that a game loads.
const RUNTIME_EXTENSIONS = ["gd", "gdshader", "gdshaderinc", "json"]

var _packed: Dictionary[String, bool] = {}


func _get_name() -> String:
	return "Spanwright"


func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	_packed.clear()
	var filter := get_export_preset().get_export_filter()
	if filter in [EditorExportPreset.EXPORT_SELECTED_SCENES, EditorExportPreset.EXPORT_SELECTED_RESOURCES]:
		_pack_folder(ADDON)
		# A script may load any of these by its path.
		for path in CellFile.find_cells("res://", true):
			_pack_live_cell(path)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if _packed.has(path):
		skip()
	elif path.ends_with(".glb") and FileAccess.file_exists(CellFile.path_beside(path)):
		_pack(CellFile.path_beside(path))
	_packed[path] = true


func _pack(path: String) -> void:
	if not _packed.has(path):
		_packed[path] = true
		add_file(path, FileAccess.get_file_as_bytes(path), false)


func _pack_live_cell(path: String) -> void:
	var file := CellFile.read(path, PackedStringArray(), ["kits"])
	_pack(path)
	for beside: String in file.get("kits", []) + ([file.model] if file.has("model") else []):
		_pack(path.get_base_dir().path_join(beside))


func _pack_folder(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in RUNTIME_EXTENSIONS:
			_pack(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if inner != "editor":
			_pack_folder(folder.path_join(inner))
