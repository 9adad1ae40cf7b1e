@tool
extends RefCounted
## A live cell's cables as a game has left them. It draws nothing.

const CableSet = preload("cable_set.gd")
const Cutting = preload("cutting.gd")
const Live = preload("constants.gd")
const Motion = preload("motion.gd")
const Piece = preload("piece.gd")
const Pulled = preload("pulled.gd")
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
var _knots_on: Dictionary[int, Array] = {}
var _cuts_made: int = 0


func _init(cables: CableSet) -> void:
	source = cables
	for knot in source.knots:
		_knots_on.get_or_add(int(source.knots[knot].x), []).append(knot)


## Returns the state that a cable is in.
func get_state(cable: int) -> int:
	return states.get(cable, state)


## Returns the state whose shape a cable has, or had when it was cut.
func get_uncut_state(cable: int) -> int:
	return cuts[cable].state if cuts.has(cable) else get_state(cable)


## Returns a cable's form.
func get_form(cable: int) -> int:
	if cuts.has(cable):
		return CableSet.Form.PARTED
	var is_down := is_pulled(cable) and source.get_pieces(cable, get_state(cable)).is_empty()
	return CableSet.Form.LYING if is_down else source.get_form(cable, get_state(cable))


## Returns whether a cut has moved a knot that a cable is tied by.
func is_pulled(cable: int) -> bool:
	return _has_moved(2 * cable) or _has_moved(2 * cable + 1)


## Returns the row of a cable's style.
func get_style(cable: int) -> Dictionary:
	return styles[source.style_of[cable] if source.style_of else 0]


## Returns a cable's pieces. A tail comes before its stub.
func get_pieces(cable: int) -> Array:
	if _pieces.has(cable):
		return _pieces[cable]
	var severed: Dictionary = cuts.get(cable, {})
	var ends := source.get_curve(cable, get_uncut_state(cable))
	var found := []
	for laid: Dictionary in severed.pieces if severed else source.get_pieces(cable, get_state(cable)):
		found.append(Piece.new(ends, laid.role, laid.points, severed.get("at", Piece.LONG_AGO)))
	if found.is_empty():
		found.append(Piece.new(ends, Role.HANG))
	if is_pulled(cable):
		_pull(cable, found)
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
	for knot: int in _knots_on.get(cable, []):
		touch(knot >> 1)


## Cuts a cable, unless it is cut already. [param height_beneath] takes a point of its curve.
func cut(cable: int, along: float, height_beneath: Callable) -> bool:
	if cuts.has(cable):
		return false
	var now := get_state(cable)
	var ends := source.get_curve(cable, now)
	var form := source.get_form(cable, now)
	var pieces := source.get_pieces(cable, now)
	var time := motion.time if pieces.is_empty() and not is_pulled(cable) else Piece.LONG_AGO
	if form == CableSet.Form.WHOLE and not pieces.is_empty():
		pieces = Cutting.part_in_place(ends, pieces[0].points, along)
	elif form != CableSet.Form.PARTED:
		pieces = Cutting.let_fall(Piece.new(ends, Role.HANG).curve, along, _get_lift(cable), height_beneath)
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
	var seat := get_seat(cable, share)
	return get_swayed_point(cable, seat[0], seat[1], motion.get_swing(source.looks[cable] >> 16))


## Returns the piece that is at a share of a cable, and the metres from that piece's start.
func get_seat(cable: int, share: float) -> Array:
	var pieces := get_pieces_in_order(cable)
	var piece: Piece = pieces[0]
	var left: float = clampf(share, 0.0, 1.0) * (piece.length + (pieces[1].length if pieces.size() > 1 else 0.0))
	if pieces.size() > 1 and left > piece.length:
		left -= piece.length
		piece = pieces[1]
	return [piece, maxf(0.0, piece.length - left) if piece.is_turned else left]


## Returns the free metres round a cable that hangs, or [param below] it, at a share of its length.
func get_room(cable: int, share: float, below: bool = false) -> float:
	if source.rooms.is_empty():
		return Live.MOST_ROOM
	var place := clampf(4.0 * share - 0.5, 0.0, 3.0)
	var index := mini(2, int(place))
	var bits := source.rooms[2 * cable + int(below)] >> (6 * index)
	return Live.ROOM_STEP * lerpf(bits & 63, (bits >> 6) & 63, place - index)


func _get_lift(cable: int) -> float:
	return minf(get_style(cable).radius + 0.01, 0.12)


func _has_moved(knot: int) -> bool:
	if not source.knots.has(knot):
		return false
	var host := int(source.knots[knot].x)
	return is_pulled(host) or (cuts.has(host) and source.get_form(host, cuts[host].state) != CableSet.Form.PARTED)


func _pull(cable: int, pieces: Array) -> void:
	var places := [null, null]
	var cut_at := INF
	for end in 2:
		if _has_moved(2 * cable + end):
			var knot := source.knots[2 * cable + end]
			var seat := get_seat(int(knot.x), knot.y)
			var held: Piece = seat[0]
			places[end] = held.get_point(seat[1], INF)
			cut_at = minf(cut_at, INF if held.cut_at == Piece.LONG_AGO else held.cut_at)
	var floor_at := func(point: Vector3) -> float: return source.get_height_beneath(cable, point) + _get_lift(cable)
	for piece: Piece in pieces:
		var own := [places[1], places[0]] if piece.is_turned else places
		Pulled.pull(piece, own, cut_at if is_finite(cut_at) else Piece.LONG_AGO, floor_at)
