@tool
extends RefCounted
## Finds the kit of a style: the addon's own, one that was exported into the game, or a plain tube.

const Background = preload("../background.gd")
const Kit = preload("kit.gd")
const Live = preload("constants.gd")

## The ending of a kit's file.
const ENDING = ".kit.json"
## Where the kits of the built-in styles are.
const OWN_FOLDER = "res://addons/spanwright/live/kits"
## The keys of a row that a plain tube can show, or that do not concern its looks.
const PLAIN_KEYS = ["id", "name", "radius", "sides", "color", "tolerance", "roughness", "sagScale", "sway", "poleEvery", "pole"]
## How many kits are kept for cells that are yet to be loaded.
const MOST_KEPT = 8

## The kits by their paths, from the least recently used.
static var kept: Dictionary[String, Kit] = {}

static var _exported := PackedStringArray()
static var _has_searched: bool = false


## Returns the kit in a file, or [code]null[/code] and a problem. Cells share it.
static func at_path(path: String, problems: PackedStringArray) -> Kit:
	var kit: Kit = kept.get(path)
	kept.erase(path)
	# It may have been exported again.
	var saved_at := FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0
	if kit == null or kit.saved_at != saved_at:
		kit = Kit.new()
		kit.saved_at = saved_at
		if not kit.read(path, problems):
			return null
	kept[path] = kit
	if kept.size() > MOST_KEPT:
		kept.erase(kept.keys()[0])
	return kit


## As [method at_path], for a kit that must be that of the style [param id].
static func of_style(id: String, path: String, problems: PackedStringArray) -> Kit:
	var kit := at_path(path, problems)
	if kit and kit.style.get("id") != id:
		problems.append('%s is the kit of "%s", not of "%s". Export it again.' % [path, kit.style.get("id"), id])
		return null
	return kit


## Returns the kit that draws a row of a description.
static func for_row(row: Dictionary, problems: PackedStringArray) -> Kit:
	var kit := _find_for_row(row, problems)
	return kit if kit else _plain_tube(row, problems)


## Reads a row's kit, so that [method for_row] finds it kept.
static func read_ahead(row: Dictionary) -> void:
	_find_for_row(row, PackedStringArray())


## Searches the game for exported kits on another thread, if [method for_row] may need that.
static func search_async(rows: Array[Dictionary]) -> void:
	if _has_searched or rows.all(func(row: Dictionary) -> bool: return row.size() == 1):
		return
	var found := PackedStringArray()
	await Background.run(func() -> void: found.append_array(_find_kits("res://")))
	_exported = found
	_has_searched = true


static func _find_for_row(row: Dictionary, problems: PackedStringArray) -> Kit:
	var id := str(row.get("id"))
	var own := OWN_FOLDER.path_join(id + ENDING)
	var built_in: Kit = at_path(own, problems) if id in Live.BUILT_IN_STYLES else null
	if built_in and (row.size() == 1 or _draws(built_in, row)):
		return built_in
	if not _has_searched or Engine.is_editor_hint():
		_exported = _find_kits("res://")
		_has_searched = true
	for path in _exported:
		var is_named := path.get_file() == id + ENDING or path.get_file().begins_with("style-")
		var kit: Kit = at_path(path, problems) if is_named else null
		if kit and _draws(kit, row):
			return kit
	return null


static func _find_kits(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(ENDING):
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with(".") and folder.path_join(inner) != OWN_FOLDER:
			found.append_array(_find_kits(folder.path_join(inner)))
	return found


# A kit's row has its defaults filled in, and a description's may not.
static func _draws(kit: Kit, row: Dictionary) -> bool:
	return _is_within(row, kit.style) and row.has_all(_traits_of(kit.style))


static func _is_within(part: Variant, whole: Variant) -> bool:
	if part is Dictionary and whole is Dictionary:
		var keys := (part as Dictionary).keys()
		return keys.all(func(key: String) -> bool: return key not in whole or _is_within(part[key], whole[key]))
	if part is Array and whole is Array:
		var size := (part as Array).size()
		var matches := func(index: int) -> bool: return _is_within(part[index], whole[index])
		return size == (whole as Array).size() and range(size).all(matches)
	if (part is int or part is float) and (whole is int or whole is float):
		return is_equal_approx(part, whole)
	return str(part) == str(whole)


static func _traits_of(row: Dictionary) -> Array:
	var is_trait := func(key: String) -> bool:
		var is_usual: bool = key in Live.PLAIN_STYLE and _is_within(row[key], Live.PLAIN_STYLE[key])
		return key not in PLAIN_KEYS and not key.begins_with("x-") and row[key] != null and not is_usual
	return row.keys().filter(is_trait)


static func _plain_tube(row: Dictionary, problems: PackedStringArray) -> Kit:
	var kit := Kit.new()
	if not kit.read(OWN_FOLDER.path_join("tube" + ENDING), problems):
		return null
	if not _traits_of(row).is_empty():
		push_warning(
			'Spanwright: the style "%s" is drawn as a plain tube, without its %s. Export a cell in it with --live.'
			% [row.get("id"), ", ".join(_traits_of(row))]
		)
	var thinnest: float = kit.style.radius
	for key: String in ["radius", "color", "sway", "roughness"]:
		kit.style[key] = row.get(key, kit.style[key])
	var color := Color(str(kit.style.color)).srgb_to_linear()
	kit.uniforms.sw_tube = Vector4(color.r, color.g, color.b, kit.style.radius / thinnest)
	kit.uniforms.sw_sway = float(kit.style.sway)
	kit.uniforms.sw_roughness = float(kit.style.roughness)
	kit.cull_margin += kit.style.sway
	return kit
