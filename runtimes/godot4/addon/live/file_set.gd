@tool
extends "cable_set.gd"
## The cables of a [code].live.json[/code].

const CellFile = preload("../cell_file.gd")
const Live = preload("constants.gd")
const Packed = preload("packed.gd")

const _KEYS = {
	"tables": TYPE_DICTIONARY,
	"ids": TYPE_ARRAY,
	"origin": TYPE_ARRAY,
	"state": TYPE_STRING,
	"styles": TYPE_ARRAY,
	"kits": TYPE_ARRAY,
	"wires": TYPE_ARRAY,
}

var _cables := PackedInt32Array()
var _curves := PackedVector4Array()
var _shapes := PackedInt32Array()
var _pieces := PackedInt32Array()
var _steps := PackedVector3Array()
var _floors := PackedInt32Array()


## Reads a file. If it cannot be used, adds why to [param problems] and stays empty.
func read(path: String, problems: PackedStringArray) -> void:
	if not FileAccess.file_exists(path):
		problems.append("%s cannot be read." % path)
		return
	var file := Packed.read(path, problems, _KEYS)
	if file.is_empty():
		return
	var tables: Dictionary[String, PackedByteArray] = {}
	for table: String in Live.TABLE_COLUMNS:
		var given: Dictionary = file.tables.get(table, {})
		tables[table] = Packed.unpack(given)
		if tables[table].size() != 4 * int(given.get("count", -1)):
			problems.append('%s: its table "%s" is damaged. Export it again.' % [path, table])
			return
	_cables = tables.cables.to_int32_array()
	_read_cables(_cables)
	if not _agrees(file, tables):
		problems.append("%s: its tables do not match its cables and styles. Export it again." % path)
		return
	_curves = tables.curves.to_vector4_array()
	_shapes = tables.shapes.to_int32_array()
	_pieces = tables.pieces.to_int32_array()
	_steps = tables.points.to_vector3_array()
	_floors = tables.floors.to_int32_array()
	ids = PackedStringArray(file.ids)
	origin = CellFile.vector(file.origin)
	styles.assign(file.styles)
	for kit: String in file.kits:
		kit_paths.append(path.get_base_dir().path_join(kit))
	_read_brackets(tables.brackets.to_int32_array())
	_read_ties(tables.ties.to_int32_array(), tables.knots.to_int32_array())
	file.erase("tables")
	data = file


## Returns a cable's form.
func get_form(cable: int, state: int) -> int:
	return _shapes[16 * cable + 4 * state]


## Returns a cable's ends and its bend.
func get_curve(cable: int, state: int) -> PackedVector4Array:
	var at := 8 * cable + 2 * state
	return _curves.slice(at, at + 2)


## Returns the pieces of a cable that does not hang on its curve.
func get_pieces(cable: int, state: int) -> Array:
	var found := []
	for laid: Array in get_lines(cable, state):
		var points := PackedVector3Array()
		for point: Vector4 in laid[1]:
			points.append(Vector3(point.x, point.y, point.z))
		found.append({"role": laid[0], "points": points})
	return found


## Returns the same pieces as the shader takes them. A load goes through each point here, and only here.
func get_lines(cable: int, state: int) -> Array:
	var row := 16 * cable + 4 * state
	var lines := []
	for piece in _shapes[row + 2]:
		var at := 3 * (_shapes[row + 1] + piece)
		var first := _pieces[at + 1]
		var line := PackedVector4Array()
		var point := Vector4(0.0, 0.0, 0.0, -_steps[first].length())
		for step in _steps.slice(first, first + _pieces[at + 2]):
			point += Vector4(step.x, step.y, step.z, step.length())
			line.append(point)
		lines.append([_pieces[at], line])
	return lines


## Returns the claim of a cable's live end to a light.
func get_light_rank(cable: int, state: int) -> float:
	return _shapes[16 * cable + 4 * state + 3] * 0.000001


## Returns the height of the floor that the export found under a cable.
func get_height_beneath(cable: int, point: Vector3) -> float:
	var floors := _floors
	var first := 2 * _cables[6 * cable + 4]
	var last := first + 2 * _cables[6 * cable + 5] - 2
	var start := _curves[8 * cable + 4]
	var along := 1000.0 * Vector2(point.x - start.x, point.z - start.z).length()
	for at in range(first, last, 2):
		if floors[at + 2] > along:
			return 0.001 * remap(along, floors[at], floors[at + 2], floors[at + 1], floors[at + 3])
	return 0.001 * floors[last + 1] if last >= first else NO_FLOOR


# A merge of two exports may take a list from one and a table from the other.
func _agrees(file: Dictionary, tables: Dictionary[String, PackedByteArray]) -> bool:
	var rows := {"cables": 1, "shapes": 4, "curves": 4}
	for table: String in rows:
		if tables[table].size() != 4 * rows[table] * Live.TABLE_COLUMNS[table] * file.ids.size():
			return false
	var last_style: int = Array(style_of).max() if style_of else 0
	return file.kits.size() == file.styles.size() and last_style < file.styles.size()


func _read_cables(table: PackedInt32Array) -> void:
	for at in range(0, table.size(), 6):
		looks.append(table[at] & 0xffffffff)
		style_of.append(table[at + 1])
		rooms.append(table[at + 2])
		rooms.append(table[at + 3])


func _read_brackets(table: PackedInt32Array) -> void:
	for at in range(0, table.size(), 7):
		var end := Vector3(table[at + 1], table[at + 2], table[at + 3]) * 0.001
		bracket_styles.append(table[at])
		brackets.append(end + Vector3(table[at + 4], table[at + 5], table[at + 6]) * 0.0001)
		brackets.append(end)


func _read_ties(swaying: PackedInt32Array, knotted: PackedInt32Array) -> void:
	for at in range(0, swaying.size(), 3):
		ties[swaying[at]] = Vector2(swaying[at + 1], swaying[at + 2]) * 0.001
	for at in range(0, knotted.size(), 4):
		knots[2 * knotted[at] + knotted[at + 1]] = Vector2(knotted[at + 2], knotted[at + 3] * 0.000001)
