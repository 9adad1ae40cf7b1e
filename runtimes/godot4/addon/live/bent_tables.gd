@tool
extends RefCounted
## What the live shader draws from: a record of six texels for each section of each piece, the
## points of the pieces that are down, and a list of instances for each pass of each style.
##
## A cell is loaded through these loops, so they make no objects.

const CableSet = preload("cable_set.gd")
const Kit = preload("kit.gd")
const Live = preload("constants.gd")
const Piece = preload("piece.gd")
const Role = CableSet.Role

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
var _records: Dictionary[int, Array] = {}
var _wasted: int = 0


func _init(source: CableSet, kits: Array[Kit]) -> void:
	_source = source
	_kits = kits


## Returns whether so much has been replaced that it is worth starting again.
func is_wasteful() -> bool:
	return _wasted > maxi(64, _source.ids.size())


## Starts again, with the brackets alone.
func clear() -> void:
	texels.clear()
	instances.clear()
	for _list in 3 * _kits.size():
		instances.append(PackedVector2Array())
	_records.clear()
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
		var piece: Vector4i = _kits[style].pieces["post" if at.y - root.y > 0.7071 * length else "bracket"][0]
		var record := 6 * index
		texels[record] = Vector4(root.x, root.y, root.z, 0.0)
		texels[record + 1] = Vector4(at.x, at.y, at.z, 0.0)
		texels[record + 2] = Vector4(piece.x, 0.0, length, length)
		texels[record + 3] = Vector4(0.0, 0.0, Role.BRACKET, 0.0)
		for chunk in piece.z:
			instances[3 * style + 1].append(Vector2(record, chunk))


## Makes the ends of a hanging cable sway by these shares, with what they are tied to.
func tie(cable: int, weights: Vector2) -> void:
	for record: int in _records[cable]:
		var space := texels[record + 5]
		texels[record + 5] = Vector4(space.x, space.y, weights.x, weights.y)


## Stops drawing a cable.
func remove(cable: int) -> void:
	for record: int in _records.get(cable, []):
		texels[record + 2] = Vector4.ZERO
		_wasted += 1
	_records.erase(cable)


## Draws one more piece of a cable. With no [param points] it hangs on the curve between [param ends].
## [param fall] is the time of its cut, and the seconds that it takes to land.
func add(cable: int, ends: PackedVector4Array, role: int, points: PackedVector3Array, powered: bool, fall: Vector2) -> void:
	var start := ends[0]
	var end := ends[1]
	var from := Vector3(start.x, start.y, start.z)
	var to := Vector3(end.x, end.y, end.z)
	var space := Vector4(AMPLE_ROOM, AMPLE_ROOM, 0.0, 0.0)
	if _source.rooms:
		space = Vector4(_source.rooms[2 * cable], _source.rooms[2 * cable + 1], 0.0, 0.0)
	var line := Vector4(texels.size(), points.size(), role, fall.x)
	var length := 0.0
	bounds = bounds.expand(from).expand(to)
	if points:
		var last := points[0]
		for point in points:
			length += point.distance_to(last)
			last = point
			texels.append(Vector4(point.x, point.y, point.z, length))
		bounds = bounds.expand(last)
		space.z = points[0].y
		space.w = space.z if Piece.hangs_free(points) else last.y
		if points[0].distance_to(to) < points[0].distance_to(from):
			start = Vector4(to.x, to.y, to.z, start.w)
			end = Vector4(from.x, from.y, from.z, 0.0)
	var rise := end.y - start.y
	var level := Vector2(end.x - start.x, end.z - start.z).length()
	if start.w > 0.0 and level > 0.0:
		level *= sinh(start.w) / start.w
		end.w = (rise * cosh(start.w) - sqrt(level * level + rise * rise) * sinh(start.w)) / level
	var group := "stub" if role == Role.STUB and length <= Live.LONGEST_STUB else "down"
	if role == Role.HANG:
		length = sqrt(level * level + rise * rise)
		group = "hang"
	longest = maxf(longest, length)

	var style := _source.style_of[cable] if _source.style_of else 0
	var kit := _kits[style]
	if role == Role.HUG and kit.pieces.has("hug"):
		group = "hug"
	var reaches := kit.reaches[group]
	var sections := maxi(1, ceili(length / reaches[-1]))
	var piece: Vector4i = kit.pieces[group][mini(reaches.bsearch(length / sections), reaches.size() - 1)]
	var look := _source.looks[cable]
	var own := Vector4(look >> 16, look & 0xffff, float(powered), fall.y)
	var records: Array = _records.get_or_add(cable, [])
	var core := instances[3 * style]
	var detail := instances[3 * style + 1]
	for section in sections:
		var record := texels.size()
		records.append(record)
		texels.append_array([start, end, Vector4(piece.x, length * section / sections, length / sections, length), line, own, space])
		for chunk in piece.y:
			core.append(Vector2(record, chunk))
		for chunk in range(piece.y, piece.y + piece.z):
			detail.append(Vector2(record, chunk))
		for chunk in 0 if role >= Role.LIE else piece.w:
			instances[3 * style + 2].append(Vector2(record, -1 - chunk))
