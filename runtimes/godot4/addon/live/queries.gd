@tool
extends RefCounted
## Finds the cables that a line or a sphere meets.

const CablePlay = preload("cable_play.gd")
const Live = preload("constants.gd")
const Piece = preload("piece.gd")

## Metres between the points of a cable that are tested.
const STEP = 0.75


## Returns each cable that comes within [param radius] of a line, nearest to its start first: its
## [code]cable[/code], and the share [code]along[/code] it and the point [code]at[/code] which it comes closest.
static func find(play: CablePlay, from: Vector3, to: Vector3, radius: float, cables: Array) -> Array[Dictionary]:
	var motion := play.motion
	var is_blasted := not motion.blasts.is_empty() and motion.time - motion.blasts[-2].w < Live.BLAST_SECONDS
	var push := Vector3(motion.wind.x, motion.wind.y, motion.wind.z).length() * (1.0 + motion.wind.w)
	var moved := 0.7 * Live.MOST_ROOM if is_blasted else minf(push, 0.7 * Live.MOST_ROOM)
	var met: Array[Dictionary] = []
	for cable: int in cables:
		var style := play.get_style(cable)
		# A cable that wanders is drawn off its centre line.
		var reach: float = radius + style.radius + (style.wander.amount / 2.0 if style.get("wander") else 0.0)
		var closest := _find_closest(play, cable, from, to, reach, reach + moved + style.sway)
		if closest:
			met.append(closest)
	met.sort_custom(
			func(p: Dictionary, q: Dictionary) -> bool:
				return from.distance_squared_to(p.at) < from.distance_squared_to(q.at)
	)
	return met


static func _find_closest(play: CablePlay, cable: int, from: Vector3, to: Vector3, reach: float, margin: float) -> Dictionary:
	var closest := {}
	var walked := 0.0
	for piece: Piece in play.get_pieces_in_order(cable):
		var bounds := piece.get_bounds().grow(margin)
		var is_near: bool = bounds.has_point(from) or (from != to and bounds.intersects_segment(from, to) != null)
		var steps := ceili(piece.length / STEP) if is_near else 0
		var swing := play.motion.get_swing(play.source.looks[cable] >> 16) if is_near else Vector3.ZERO
		var step := 0
		while step < steps:
			var along := piece.length * step / steps
			var still := piece.get_point(along, play.motion.time)
			# Nothing of it that is nearer to this point than the line is can meet the line.
			var clear := still.distance_to(Geometry3D.get_closest_point_to_segment(still, from, to)) - margin
			step += maxi(1, floori(clear / STEP))
			if clear > STEP:
				continue
			var before := play.get_swayed_point(cable, piece, along, swing)
			var after := play.get_swayed_point(cable, piece, along + piece.length / steps, swing)
			var pair := PackedVector3Array([from, Geometry3D.get_closest_point_to_segment(from, before, after)])
			if from != to:
				pair = Geometry3D.get_closest_points_between_segments(from, to, before, after)
			if pair[0].distance_to(pair[1]) <= reach:
				reach = pair[0].distance_to(pair[1])
				along += before.distance_to(pair[1])
				closest = {"cable": cable, "at": pair[1], "along": walked + (piece.length - along if piece.is_turned else along)}
		walked += piece.length
	if closest:
		closest.along = clampf(closest.along / walked, 0.0, 1.0)
	return closest
