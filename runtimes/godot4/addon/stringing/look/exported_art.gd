@tool
extends RefCounted
## A style's models, pictures and links, borrowed from a cell that was exported beside its kit.

const Background = preload("../../background.gd")
const CellFile = preload("../../cell_file.gd")
const ExportedArt = preload("exported_art.gd")
const Kit = preload("../../live/kit.gd")
const ModelFile = preload("../../live/model_file.gd")

# A kit holds its art, so that the two are let go together.
const _META = &"exported_art"

## The exported cell's file.
var path: String
## As that file's [code]art[/code], but for this style alone and with nothing placed. It is empty if
## the style has no art, or none was exported.
var art: Dictionary

var _meshes: Dictionary[StringName, Mesh] = {}


## Returns the art of a kit's style.
static func of(kit: Kit) -> ExportedArt:
	if not kit.has_meta(_META):
		kit.set_meta(_META, ExportedArt.new()._find(kit))
	return kit.get_meta(_META)


## Finds it on another thread, so that [method of] need not.
static func find_async(kit: Kit) -> void:
	if _has_art(kit.style) and not kit.has_meta(_META):
		var found := ExportedArt.new()
		await Background.run(found._find.bind(kit))
		kit.set_meta(_META, found)


## Returns new nodes that hold the files, as the exported cell's do.
func make_model() -> Node:
	var model := Node.new()
	for name in _meshes:
		var holder := MeshInstance3D.new()
		holder.name = name
		holder.mesh = _meshes[name]
		model.add_child(holder)
	return model


static func _has_art(style: Dictionary) -> bool:
	return style.body != "tube" or not _files_of(style).is_empty()


static func _files_of(value: Variant, found: Array = []) -> Array:
	if value is Dictionary:
		for key: String in value:
			if key in ["model", "texture", "normalMap"]:
				found.append(value[key])
			_files_of(value[key], found)
	elif value is Array:
		for item: Variant in value:
			_files_of(item, found)
	return found


func _find(kit: Kit) -> ExportedArt:
	var folder := kit.file_path.get_base_dir()
	for name in DirAccess.get_files_at(folder) if _has_art(kit.style) else PackedStringArray():
		if not name.ends_with(CellFile.LIVE_ENDING):
			continue
		var file := CellFile.read(folder.path_join(name), PackedStringArray(), ["kits", "art"])
		if kit.file_path.get_file() in file.get("kits", []):
			path = folder.path_join(name)
			_take(file, kit.style)
			break
	return self


func _take(file: Dictionary, style: Dictionary) -> void:
	var used := _files_of(style)
	var files: Array = file.art.files.filter(func(entry: Dictionary) -> bool: return entry.path in used)
	var skins: Array = file.art.skins.filter(func(skin: Dictionary) -> bool: return skin.style == style.id)
	for skin: Dictionary in skins:
		skin.erase("chains")
	var instances := []
	for entry: Dictionary in files:
		if entry.path not in [style.get("texture"), style.get("normalMap")]:
			instances.append({"model": entry.path, "rows": []})
	art = {"files": files, "skins": skins, "instances": instances}
	if file.has("model"):
		var model := ModelFile.read(path.get_base_dir().path_join(file.model), PackedStringArray())
		for node in model.find_children("art_*", "MeshInstance3D", false, false):
			_meshes[node.name] = (node as MeshInstance3D).mesh
		model.free()
