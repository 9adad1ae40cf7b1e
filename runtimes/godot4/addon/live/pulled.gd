@tool
extends RefCounted
## How a stretch that is tied to a cut cable goes with its knots.

const Live = preload("constants.gd")
const Piece = preload("piece.gd")
const Role = preload("cable_set.gd").Role


## Moves a piece's ends to [param places], which are in its own order, with [code]null[/code] for an
## end that stays. One that hung falls with the cut at [param cut_at], and any other moves at once.
## [param floor_at] gives the lowest that it can lie under a point.
static func pull(piece: Piece, places: Array, cut_at: float, floor_at: Callable) -> void:
	if piece.role == Role.HANG:
		piece.lay(_rehung(piece, places, floor_at))
		piece.role = Role.LIE
		piece.cut_at = cut_at
	else:
		piece.lay(_dragged(piece, places, floor_at))
		piece.cut_at = Piece.LONG_AGO


# It keeps its length, unless its ends are now further apart than that.
static func _rehung(piece: Piece, places: Array, floor_at: Callable) -> PackedVector3Array:
	var curve := piece.curve
	var from: Vector3 = curve.from if places[0] == null else places[0]
	var to: Vector3 = curve.to if places[1] == null else places[1]
	var chord := from.distance_to(to)
	var depth := 0.433 * sqrt(maxf(piece.length * piece.length - chord * chord, 0.0))
	var steps := maxi(2, ceili(maxf(piece.length, chord) / Live.PULLED_STEP))
	var points := PackedVector3Array([from])
	for step in range(1, steps):
		var share := float(step) / steps
		var point := from.lerp(to, share)
		var lowest: float = floor_at.call(Vector3(point.x, maxf(point.y, lerpf(curve.from.y, curve.to.y, share)), point.z))
		points.append(Vector3(point.x, maxf(point.y - 4.0 * depth * share * (1.0 - share), lowest), point.z))
	points.append(to)
	return points


# A tail or a stub goes whole. Of a line that is laid, only twice as much as its end has moved is disturbed.
static func _dragged(piece: Piece, places: Array, floor_at: Callable) -> PackedVector3Array:
	var is_loose := piece.role == Role.TAIL or piece.role == Role.STUB
	var line := _subdivided(piece.points)
	var first: Vector3 = Vector3.ZERO if places[0] == null else places[0] - line[0]
	var second: Vector3 = Vector3.ZERO if places[1] == null or is_loose else places[1] - line[-1]
	var points := PackedVector3Array()
	var walked := 0.0
	for index in line.size():
		var old := line[index]
		walked += old.distance_to(line[maxi(0, index - 1)])
		var point := old + first * (1.0 if is_loose else _weight(first, walked, piece.length))
		point += second * _weight(second, piece.length - walked, piece.length)
		if index > 0 and (is_loose or index < line.size() - 1):
			point.y = maxf(point.y, minf(old.y, floor_at.call(Vector3(point.x, maxf(point.y, old.y), point.z))))
		points.append(point)
	return points


static func _weight(move: Vector3, metres: float, length: float) -> float:
	return clampf(1.0 - metres / maxf(0.000001, minf(length, 2.0 * move.length())), 0.0, 1.0)


static func _subdivided(points: PackedVector3Array) -> PackedVector3Array:
	var line := points.slice(0, 1)
	for index in range(1, points.size()):
		var parts := ceili(points[index - 1].distance_to(points[index]) / Live.PULLED_STEP)
		for part in parts:
			line.append(points[index - 1].lerp(points[index], (part + 1.0) / parts))
	return line
