@tool
extends RefCounted
## A live cell's cables as a game has left them. It draws nothing.

const CableSet = preload("cable_set.gd")
const Cutting = preload("cutting.gd")
const Live = preload("constants.gd")
const Motion = preload("motion.gd")
const Piece = preload("piece.gd")
const Role = CableSet.Role

## The cables as they were exported or strung.
var source: CableSet
## For each style, its whole row.
var styles: Array[Dictionary] = []
## The clock, the wind and the blasts.
var motion := Motion.new()
## The cell's state.
var state: int = -1:
	set(value):
		state = value
		_pieces.clear()
## By cable: the [code]state[/code] that it was in, its [code]pieces[/code], the time
## [code]at[/code] which they began to fall, and the cut's [code]number[/code].
var cuts: Dictionary[int, Dictionary] = {}
## The cables that have a state of their own.
var states: Dictionary[int, int] = {}
## The cables that have no power.
var unpowered: Dictionary[int, bool] = {}
## The cables that must be drawn again. Whoever draws them empties it.
var stale: Dictionary[int, bool] = {}

var _pieces: Dictionary[int, Array] = {}
var _cuts_made: int = 0


func _init(cables: CableSet) -> void:
	source = cables


## Returns the state that a cable is in.
func get_state(cable: int) -> int:
	return states.get(cable, state)


## Returns a cable's form.
func get_form(cable: int) -> int:
	return CableSet.Form.PARTED if cuts.has(cable) else source.get_form(cable, get_state(cable))


## Returns the row of a cable's style.
func get_style(cable: int) -> Dictionary:
	return styles[source.style_of[cable] if source.style_of else 0]


## Returns a cable's pieces. A tail comes before its stub.
func get_pieces(cable: int) -> Array:
	if _pieces.has(cable):
		return _pieces[cable]
	var severed: Dictionary = cuts.get(cable, {})
	var ends := source.get_curve(cable, severed.state if severed else get_state(cable))
	var found := []
	for laid: Dictionary in severed.pieces if severed else source.get_pieces(cable, get_state(cable)):
		found.append(Piece.new(ends, laid.role, laid.points, severed.get("at", Piece.LONG_AGO)))
	if found.is_empty():
		found.append(Piece.new(ends, Role.HANG))
	_pieces[cable] = found
	return found


## Returns a cable's pieces from its first end to its second.
func get_pieces_in_order(cable: int) -> Array:
	var pieces := get_pieces(cable)
	return [pieces[1], pieces[0]] if pieces.size() == 2 and pieces[0].is_turned else pieces


## Call it after any change to a cable.
func touch(cable: int) -> void:
	_pieces.erase(cable)
	stale[cable] = true


## Cuts a cable, unless it is cut already. [param height_beneath] takes a point of its curve.
func cut(cable: int, along: float, height_beneath: Callable) -> bool:
	if cuts.has(cable):
		return false
	var now := get_state(cable)
	var ends := source.get_curve(cable, now)
	var form := source.get_form(cable, now)
	var pieces := source.get_pieces(cable, now)
	var time := motion.time if pieces.is_empty() else Piece.LONG_AGO
	if form == CableSet.Form.WHOLE and not pieces.is_empty():
		pieces = Cutting.part_in_place(ends, pieces[0].points, along)
	elif form != CableSet.Form.PARTED:
		var lift := minf(get_style(cable).radius + 0.01, 0.12)
		pieces = Cutting.let_fall(Piece.new(ends, Role.HANG).curve, along, lift, height_beneath)
	_cuts_made += 1
	cuts[cable] = {"state": now, "pieces": pieces, "at": time, "number": _cuts_made}
	touch(cable)
	return true


## Returns where a piece is drawn, so many metres from its start: with sway, wind and blasts.
## [param swing] is what [method Motion.get_swing] gives for its cable.
func get_swayed_point(cable: int, piece: Piece, along: float, swing: Vector3) -> Vector3:
	var at := piece.get_point(along, motion.time)
	var weight := piece.get_sway_weight(along, at)
	if weight == 0.0:
		return at
	var room := get_room(cable, along / piece.length) if piece.role == Role.HANG else 0.5
	var push := motion.get_push(at, source.looks[cable] >> 16) * weight
	return at + push.limit_length(0.7 * room) + swing * minf(weight * get_style(cable).sway, maxf(room, 0.06))


## Returns where a cable is drawn, at a share of what is left of it.
func get_point(cable: int, share: float) -> Vector3:
	var pieces := get_pieces_in_order(cable)
	var piece: Piece = pieces[0]
	var left: float = clampf(share, 0.0, 1.0) * (piece.length + (pieces[1].length if pieces.size() > 1 else 0.0))
	if pieces.size() > 1 and left > piece.length:
		left -= piece.length
		piece = pieces[1]
	var along := maxf(0.0, piece.length - left) if piece.is_turned else left
	return get_swayed_point(cable, piece, along, motion.get_swing(source.looks[cable] >> 16))


## Returns the free metres round a cable that hangs, at a share of its length.
func get_room(cable: int, share: float) -> float:
	if source.rooms.is_empty():
		return Live.MOST_ROOM
	var place := clampf(4.0 * share - 0.5, 0.0, 3.0)
	var index := mini(2, int(place))
	var bits := source.rooms[2 * cable] >> (6 * index)
	return Live.ROOM_STEP * lerpf(bits & 63, (bits >> 6) & 63, place - index)
