@tool
extends RefCounted
## The cables of a live cell, as plain data. This one is empty: a file's cables and those that are
## strung at load each extend it.
##
## Points are measured from [member origin]. A cable is its place in [member ids], and a state is
## its place among the four. Nothing here touches the scene tree, so a thread may build it.

## What has become of a cable in a state.
enum Form { WHOLE, PARTED, LYING }
## What a piece of a cable is.
enum Role { HANG, TAIL, STUB, LIE, HUG, BRACKET }

## The height beneath a point that has nothing under it.
const NO_FLOOR = -100000.0

## What points are measured from, in the cell's coordinates.
var origin := Vector3.ZERO
## Becomes [member SpanwrightCell.data]. It needs at least a [code]state[/code].
var data: Dictionary = {}
## The cables' ids.
var ids := PackedStringArray()
## For each cable, the 32 bits that its looks are rolled from. The high half is its phase.
var looks := PackedInt64Array()
## The rows of the styles, each with at least an [code]id[/code]. The cell's own is the first.
var styles: Array[Dictionary] = []
## For each style, the path of its kit. If empty, the kits are looked for by their rows.
var kit_paths := PackedStringArray()
## For each cable, its place in [member styles]. If empty, all have the first.
var style_of := PackedInt32Array()
## For each bracket, its root and then the cable's end, which is at least 1 cm from it.
var brackets := PackedVector3Array()
## For each bracket, its place in [member styles]. If empty, all have the first.
var bracket_styles := PackedInt32Array()
## For each cable, the free space round it and then below it. If empty, nothing is near any.
var rooms := PackedInt32Array()
## For a cable that hangs from ties, under 4 * cable + state: how much of its sway each end has.
var ties: Dictionary[int, Vector2] = {}
## For an end that is tied, under 2 * cable + end: the cable that it is tied to, and the share along that.
var knots: Dictionary[int, Vector2] = {}


## Returns a cable's [enum Form].
func get_form(_cable: int, _state: int) -> int:
	return Form.WHOLE


## Returns the curve that a cable has, or would have if it hung whole: its first end with its
## bend, and its second end. The bend is its span over twice the catenary's parameter.
func get_curve(_cable: int, _state: int) -> PackedVector4Array:
	return PackedVector4Array([Vector4.ZERO, Vector4.ZERO])


## Returns the pieces of a cable that does not hang on its curve. Each has a [code]role[/code] and
## at least two [code]points[/code].
func get_pieces(_cable: int, _state: int) -> Array:
	return []


## Returns the same pieces as the shader takes them. Each is a role and what [method line_of] gives.
func get_lines(cable: int, state: int) -> Array:
	var lines := []
	for piece: Dictionary in get_pieces(cable, state):
		lines.append([piece.role, line_of(piece.points)])
	return lines


## Returns points, each with its metres from the first.
static func line_of(points: PackedVector3Array) -> PackedVector4Array:
	var line := PackedVector4Array()
	var last := points[0]
	var length := 0.0
	for point in points:
		length += point.distance_to(last)
		last = point
		line.append(Vector4(point.x, point.y, point.z, length))
	return line


## Returns the claim of a cable's live end to one of the cell's lights. The lowest get them.
func get_light_rank(_cable: int, _state: int) -> float:
	return 0.0


## Returns the height of the top of what lies under a point of a cable's curve.
func get_height_beneath(_cable: int, _point: Vector3) -> float:
	return -origin.y


## Returns the part of [member brackets] that has the style at [param index].
func get_brackets_of(index: int) -> PackedVector3Array:
	if styles.size() == 1:
		return brackets
	var own := PackedVector3Array()
	for bracket in brackets.size() >> 1:
		if (bracket_styles[bracket] if bracket_styles else 0) == index:
			own.append_array(brackets.slice(2 * bracket, 2 * bracket + 2))
	return own
