@tool
extends "cable_set.gd"
## The cables of a [code].live.json[/code].

const CellFile = preload("../cell_file.gd")
const Live = preload("constants.gd")
const Packed = preload("packed.gd")

var _tables: Dictionary[String, PackedInt32Array] = {}
var _shapes := PackedInt32Array()


## Reads a file. If it cannot be used, adds why to [param problems] and stays empty.
func read(path: String, problems: PackedStringArray) -> void:
	if not FileAccess.file_exists(path):
		problems.append("%s cannot be read." % path)
		return
	var file := CellFile.read(path, problems, ["origin", "state", "styles", "kits", "wires", "ids", "tables"])
	if file.is_empty():
		return
	if file.version > Live.VERSION:
		problems.append("%s is from a newer Spanwright. Update the addon." % path)
		return
	for table: String in Live.TABLE_COLUMNS:
		var packed: Dictionary = file.tables.get(table, {})
		_tables[table] = Packed.unpack(packed).to_int32_array()
		if _tables[table].size() != int(packed.get("count", -1)):
			problems.append("%s is damaged. Export it again." % path)
			return
	if _tables.shapes.size() != 4 * Live.TABLE_COLUMNS.shapes * (file.ids as Array).size():
		problems.append("%s is damaged. Export it again." % path)
		return
	_shapes = _tables.shapes
	ids = PackedStringArray(file.ids)
	origin = CellFile.vector(file.origin)
	styles.assign(file.styles)
	for kit: String in file.kits:
		kit_paths.append(path.get_base_dir().path_join(kit))
	_read_cables(_tables.cables)
	_read_brackets(_tables.brackets)
	var tied := _tables.ties
	for at in range(0, tied.size(), 3):
		ties[tied[at]] = Vector2(tied[at + 1], tied[at + 2]) * 0.001
	file.erase("tables")
	data = file


## Returns a cable's form.
func get_form(cable: int, state: int) -> int:
	return _shapes[11 * (4 * cable + state) + 7]


## Returns a cable's ends and its bend.
func get_curve(cable: int, state: int) -> PackedVector4Array:
	var at := 11 * (4 * cable + state)
	return PackedVector4Array([
		Vector4(_shapes[at], _shapes[at + 1], _shapes[at + 2], _shapes[at + 6] * 0.001) * 0.001,
		Vector4(_shapes[at + 3], _shapes[at + 4], _shapes[at + 5], 0.0) * 0.001,
	])


## Returns the pieces of a cable that does not hang on its curve.
func get_pieces(cable: int, state: int) -> Array:
	var row := 11 * (4 * cable + state)
	var found := []
	for piece in _shapes[row + 9]:
		var pieces := _tables.pieces
		var steps := _tables.points
		var at := 3 * (_shapes[row + 8] + piece)
		var points := PackedVector3Array()
		var point := Vector3.ZERO
		for index in range(3 * pieces[at + 1], 3 * (pieces[at + 1] + pieces[at + 2]), 3):
			point += Vector3(steps[index], steps[index + 1], steps[index + 2])
			points.append(point * 0.001)
		found.append({"role": pieces[at], "points": points})
	return found


## Returns the claim of a cable's live end to a light.
func get_light_rank(cable: int, state: int) -> float:
	return _shapes[11 * (4 * cable + state) + 10] * 0.000001


## Returns the height of the floor that the export found under a cable.
func get_height_beneath(cable: int, point: Vector3) -> float:
	var floors := _tables.floors
	var first := 2 * _tables.cables[6 * cable + 4]
	var last := first + 2 * _tables.cables[6 * cable + 5] - 2
	var start := 44 * cable + 22
	var along := Vector2(1000.0 * point.x - _shapes[start], 1000.0 * point.z - _shapes[start + 2]).length()
	for at in range(first, last, 2):
		if floors[at + 2] > along:
			return 0.001 * remap(along, floors[at], floors[at + 2], floors[at + 1], floors[at + 3])
	return 0.001 * floors[last + 1] if last >= first else NO_FLOOR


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
