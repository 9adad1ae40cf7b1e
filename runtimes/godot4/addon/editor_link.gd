@tool
extends RefCounted
## In the editor, reloads a cell when Spanwright has exported it again. In a game it does nothing.
##
## It names none of the editor's classes, since an exported game could not parse them.

const CellFile = preload("cell_file.gd")

## The plugin, as the project's settings list it.
const PLUGIN = "res://addons/spanwright/plugin.cfg"

var _reload: Callable
var _path: String = ""
var _digest: String = ""


func _init(reload: Callable) -> void:
	_reload = reload


## Returns whether the project has the plugin enabled.
static func is_plugin_enabled() -> bool:
	return PLUGIN in ProjectSettings.get_setting("editor_plugins/enabled", [])


## Watches the [code].glb[/code] at [param path] and its JSON, in place of any others.
func follow(path: String) -> void:
	if not Engine.is_editor_hint():
		return
	_path = path
	_digest = _digest_json()
	var files: Object = Engine.get_singleton(&"EditorInterface").call(&"get_resource_filesystem")
	if not files.is_connected(&"resources_reimported", _on_resources_reimported):
		files.connect(&"resources_reimported", _on_resources_reimported, CONNECT_DEFERRED)
		files.connect(&"sources_changed", _on_sources_changed, CONNECT_DEFERRED)


func _digest_json() -> String:
	return "" if _path.is_empty() else FileAccess.get_md5(CellFile.path_beside(_path))


func _on_resources_reimported(paths: PackedStringArray) -> void:
	if paths.has(_path):
		_reload_if_kept()


# An export may change the JSON alone, and that is not imported.
func _on_sources_changed(_exist: bool) -> void:
	if _digest_json() != _digest:
		_reload_if_kept()


# The editor has by now replaced an instance of the imported scene, and emptied the old one.
func _reload_if_kept() -> void:
	if not (_reload.get_object() as Node).is_queued_for_deletion():
		_reload.call()
