@tool
extends RefCounted
## A description once it has been checked: a cell, with the recipes and styles that it may use.

const Format = preload("format.gd")
const Ids = preload("ids.gd")
const Problems = preload("problems.gd")
const Rule = preload("rule.gd")

static var _rule := Rule.new(Format.DESCRIPTION)

## The cell, with its defaults. It is empty if the description has errors.
var cell := {}
## By id.
var recipes := {}
## The row of the cell's style.
var style := {}

# The rows as they were given, since that is how their kits are found, and then with defaults.
var _rows := {}
var _styles := {}
var _problems: Problems


func _init(given: Dictionary, problems: Problems) -> void:
	_problems = problems
	var whole: Dictionary = _rule.read(given, problems)
	if problems.errors:
		return
	recipes = Ids.index(whole.recipes)
	for row: Dictionary in Format.STYLES:
		_styles[row.id] = row
		_rows[row.id] = {"id": row.id}
	for index: int in whole.styles.size():
		var row: Dictionary = whole.styles[index]
		_styles[row.id] = row
		_rows[row.id] = given.styles[index].merged({"id": row.id}, true).duplicate(true)
	style = find_style(whole.cell.style, ["cell", "style"])
	_check_ground(whole.cell.get("ground", {}).get("heights", []))
	if problems.errors.is_empty():
		cell = whole.cell


## Returns a style with its defaults, or adds an error at [param steps]. Letter case is forgiven.
func find_style(id: String, steps: Array) -> Dictionary:
	if _styles.has(id):
		return _styles[id]
	var wanted := id.strip_edges().to_lower()
	var alike := _styles.keys().filter(func(other: String) -> bool: return other.to_lower() == wanted)
	if alike.size() == 1:
		return _styles[alike[0]]
	_problems.add('there is no style "%s"%s' % [id, Ids.did_you_mean(id, _styles.keys())], steps)
	return Format.STYLES[0]


## Returns a style's row as it was given. That of a built-in style has only its id.
func get_row(id: String) -> Dictionary:
	return _rows[id]


## Returns the recipe of the automatic poles.
func get_pole() -> Dictionary:
	return recipes.get(style.get("pole"), Format.POLE)


func _check_ground(rows: Array) -> void:
	for index in rows.size():
		if rows[index].size() != rows[0].size():
			var sizes := [rows[index].size(), rows[0].size()]
			var cause := "this row has %d heights, but the first has %d" % sizes
			_problems.add(cause, ["cell", "ground", "heights", index])
