@tool
extends RefCounted
## What the live shader draws from: a record of six texels for each section of each piece, the
## points of the pieces that are down, and a list of instances for each pass of each style.
##
## A cell is loaded through these loops, so they make no objects.

const CableSet = preload("cable_set.gd")
const Kit = preload("kit.gd")
const Live = preload("constants.gd")
const Role = CableSet.Role
const LONG_AGO = preload("piece.gd").LONG_AGO

## The free space of a cable that has nothing near it.
const AMPLE_ROOM = 0xffffff

## The records and the points.
var texels := PackedVector4Array()
## For each style, its core, detail and sprite instances. Each is a record and a chunk of it.
var instances: Array[PackedVector2Array] = []
## Holds the ends of all the pieces. None is further than [member longest] below one of its ends.
var bounds := AABB()
## The length of the longest piece.
var longest: float = 0.0

var _source: CableSet
var _kits: Array[Kit]
var _looks: PackedInt64Array
var _rooms: PackedInt32Array
var _style_of: PackedInt32Array
# For each cable, its first texel and the one after its last.
var _spans := PackedInt32Array()
var _wasted: int = 0


func _init(source: CableSet, kits: Array[Kit]) -> void:
	_source = source
	_kits = kits
	_looks = source.looks
	_rooms = source.rooms
	_style_of = source.style_of


## Returns whether so much has been replaced that it is worth starting again.
func is_wasteful() -> bool:
	return _wasted > maxi(64, _source.ids.size())


## Starts again, with the brackets alone.
func clear() -> void:
	texels.clear()
	instances.clear()
	for _list in 3 * _kits.size():
		instances.append(PackedVector2Array())
	_spans.resize(2 * _source.ids.size())
	_spans.fill(0)
	_wasted = 0
	var brackets := _source.brackets
	var styles := _source.bracket_styles
	bounds = AABB(brackets[0] if brackets else Vector3.ZERO, Vector3.ZERO)
	texels.resize(3 * brackets.size())
	texels.fill(Vector4.ZERO)
	for index in brackets.size() >> 1:
		var root := brackets[2 * index]
		var at := brackets[2 * index + 1]
		var length := root.distance_to(at)
		var style := styles[index] if styles else 0
		var piece: Vector4i = _kits[style].pieces[Kit.Set.POST if at.y - root.y > 0.7071 * length else Kit.Set.BRACKET][0]
		var record := 6 * index
		texels[record] = Vector4(root.x, root.y, root.z, 0.0)
		texels[record + 1] = Vector4(at.x, at.y, at.z, 0.0)
		texels[record + 2] = Vector4(piece.x, 0.0, length, length)
		texels[record + 3] = Vector4(0.0, 0.0, Role.BRACKET, 0.0)
		for chunk in piece.z:
			instances[3 * style + 1].append(Vector2(record, chunk))


## Stops drawing a cable.
func remove(cable: int) -> void:
	for texel in range(_spans[2 * cable], _spans[2 * cable + 1]):
		texels[texel] = Vector4.ZERO
	_spans[2 * cable] = 0
	_spans[2 * cable + 1] = 0
	_wasted += 1


## Draws a cable on the curve between [param ends]. Each end has its share in [param ties] of the sway.
func add_hanging(cable: int, ends: PackedVector4Array, powered: bool, ties: Vector2) -> void:
	_add(cable, ends[0], ends[1], Vector4(0.0, 0.0, Role.HANG, LONG_AGO), -1.0, Vector2(float(powered), 0.0), ties)


## Draws one more piece of a cable, along a [param line] of points with their metres.
## [param fall] is the time of its cut, and the seconds that it takes to land.
func add_line(cable: int, ends: PackedVector4Array, role: int, line: PackedVector4Array, powered: bool, fall: Vector2) -> void:
	var start := ends[0]
	var end := ends[1]
	var first := line[0]
	var last := line[-1]
	var step := last - line[-2]
	var heights := Vector2(first.y, first.y if -step.y > Vector2(step.x, step.z).length() else last.y)
	var nearer := first.distance_squared_to(end) < first.distance_squared_to(start) - start.w * start.w
	if nearer and role != Role.LIE:
		start = Vector4(end.x, end.y, end.z, start.w)
		end = ends[0]
	bounds = bounds.expand(Vector3(last.x, last.y, last.z))
	var facts := Vector4(texels.size(), line.size(), role, fall.x)
	texels.append_array(line)
	_add(cable, start, end, facts, last.w, Vector2(float(powered), fall.y), heights)


# A length below 0 stands for that of the curve.
func _add(cable: int, start: Vector4, end: Vector4, facts: Vector4, length: float, play: Vector2, extra: Vector2) -> void:
	var role := int(facts.z)
	var whole := 0.0
	# A piece that is at rest never looks at its curve.
	if role == Role.HANG or facts.w > LONG_AGO:
		var chord := end - start
		var level := Vector2(chord.x, chord.z).length()
		var bend := start.w if level > 0.0 else 0.0
		level *= sinh(bend) / bend if bend > 0.0 else 1.0
		whole = sqrt(level * level + chord.y * chord.y)
		end.w = (chord.y * cosh(bend) - whole * sinh(bend)) / level if bend > 0.0 else 0.0
	if role != Role.STUB:
		bounds = bounds.expand(Vector3(start.x, start.y, start.z)).expand(Vector3(end.x, end.y, end.z))
	var group := Kit.Set.DOWN
	if role == Role.HANG:
		group = Kit.Set.HANG
		length = whole
	elif role == Role.LIE:
		extra.x = whole
	elif role == Role.HUG:
		group = Kit.Set.HUG
	elif role == Role.STUB and length <= Live.LONGEST_STUB:
		group = Kit.Set.STUB
	longest = maxf(longest, length)

	var style := _style_of[cable] if _style_of else 0
	var kit := _kits[style]
	var reaches := kit.reaches[group]
	var sections := maxi(1, ceili(length / reaches[-1]))
	var metres := length / sections
	var piece: Vector4i = kit.pieces[group][mini(reaches.bsearch(metres), reaches.size() - 1)]
	var look := _looks[cable]
	var space := Vector4(AMPLE_ROOM, AMPLE_ROOM, extra.x, extra.y)
	if _rooms:
		space = Vector4(_rooms[2 * cable], _rooms[2 * cable + 1], extra.x, extra.y)
	var core := instances[3 * style]
	var detail := instances[3 * style + 1]
	if _spans[2 * cable + 1] == 0:
		_spans[2 * cable] = texels.size()
	for section in sections:
		var record := texels.size()
		texels.append(start)
		texels.append(end)
		texels.append(Vector4(piece.x, metres * section, metres, length))
		texels.append(facts)
		texels.append(Vector4(look >> 16, look & 0xffff, play.x, play.y))
		texels.append(space)
		for chunk in piece.y:
			core.append(Vector2(record, chunk))
		for chunk in piece.z:
			detail.append(Vector2(record, piece.y + chunk))
		if role < Role.LIE:
			for chunk in piece.w:
				instances[3 * style + 2].append(Vector2(record, -1 - chunk))
	_spans[2 * cable + 1] = texels.size()
