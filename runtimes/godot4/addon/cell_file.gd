@tool
extends RefCounted
## Reads the JSON that Spanwright exports.

const Constants = preload("constants.gd")

## The ending of the file that lies beside a cell's [code].glb[/code].
const ENDING = ".cell.json"
## The ending of a live cell's file.
const LIVE_ENDING = ".live.json"


## Returns the path of the JSON that belongs to a [code].glb[/code]. A live cell's is its own.
static func path_beside(model_path: String) -> String:
	return model_path if model_path.ends_with(LIVE_ENDING) else model_path.get_basename() + ENDING


## Returns the file's contents. If it cannot be used, adds why to [param problems] and returns
## an empty dictionary. A file of the right kind has each of [param keys].
static func read(
		path: String,
		problems: PackedStringArray,
		keys: Array = ["origin", "uniforms", "cables", "liveEnds", "wires"],
) -> Dictionary:
	if not FileAccess.file_exists(path):
		problems.append("%s cannot be read. It must lie beside the .glb." % path)
		return {}
	return parse(FileAccess.get_file_as_string(path), path, problems, keys)


## As [method read], for the text of the file at [param path].
static func parse(text: String, path: String, problems: PackedStringArray, keys: Array) -> Dictionary:
	var json := JSON.new()
	if json.parse(text) != OK:
		var place := "%s:%d" % [path, json.get_error_line() + 1]
		problems.append("%s: %s. Export it again." % [place, json.get_error_message().trim_suffix(".")])
		return {}
	var contents: Dictionary = json.data if json.data is Dictionary else {}
	var version: Variant = contents.get("version")
	if version is float and version > Constants.FORMAT_VERSION:
		problems.append("%s is from a newer Spanwright. Update the addon." % path)
		return {}
	if version is not float or not contents.has_all(keys):
		problems.append("%s is not an exported cell. Export it again." % path)
		return {}
	return contents


## Returns the point that a file writes as three numbers.
static func vector(list: Array) -> Vector3:
	return Vector3(list[0], list[1], list[2])


## Returns the paths of the [code].glb[/code] files in and under a folder that are cells.
## With [param live] they are the [code].live.json[/code] files.
static func find_cells(folder: String, live: bool = false) -> Array[String]:
	var found: Array[String] = []
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return found
	for file in DirAccess.get_files_at(folder):
		if live and file.ends_with(LIVE_ENDING):
			found.append(folder.path_join(file))
		elif not live and file.ends_with(ENDING):
			found.append(folder.path_join(file.trim_suffix(ENDING) + ".glb"))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			found.append_array(find_cells(folder.path_join(inner), live))
	found.sort()
	return found
