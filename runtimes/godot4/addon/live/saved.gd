@tool
extends RefCounted
## Turns what a game has done to single cables into plain data, and back. three.js reads the same.

const CablePlay = preload("cable_play.gd")
const CellFile = preload("../cell_file.gd")
const Constants = preload("../constants.gd")
const Live = preload("constants.gd")


## Returns the changes by cable id. A cable that is still falling is saved as it will lie.
static func write(play: CablePlay) -> Dictionary:
	var saved := {}
	for cable in play.cuts:
		var cut := play.cuts[cable]
		var pieces: Array = (cut.pieces as Array).map(_write_piece)
		saved[play.source.ids[cable]] = {"cut": {"state": Constants.STATES[cut.state], "pieces": pieces}}
	for cable in play.states:
		saved.get_or_add(play.source.ids[cable], {})["state"] = Constants.STATES[play.states[cable]]
	for cable in play.unpowered:
		saved.get_or_add(play.source.ids[cable], {})["unpowered"] = true
	return saved


## Returns whether a cell could have saved this.
static func is_valid(saved: Dictionary) -> bool:
	var version: Variant = saved.get("version")
	return (
			(version is int or version is float) and version == 1
			and saved.get("state") in Constants.STATES
			and saved.get("wires") is Dictionary
			and saved.get("cables") is Dictionary
			and (saved.cables as Dictionary).values().all(_is_change)
	)


## Replaces all changes. A cable that the cell no longer has is passed over, so that a save outlives a patch.
static func read(play: CablePlay, saved: Dictionary) -> void:
	for changed: Dictionary in [play.cuts, play.states, play.unpowered]:
		for cable: int in changed:
			play.touch(cable)
		changed.clear()
	for id: String in saved:
		var cable := play.source.ids.find(id)
		var change: Dictionary = saved[id]
		if cable < 0:
			continue
		if change.has("cut"):
			var pieces: Array = (change.cut.pieces as Array).map(_read_piece)
			play.cuts[cable] = {"state": Constants.STATES.find(change.cut.state), "pieces": pieces}
		if change.has("state"):
			play.states[cable] = Constants.STATES.find(change.state)
		if change.get("unpowered"):
			play.unpowered[cable] = true
		play.touch(cable)


static func _write_piece(piece: Dictionary) -> Dictionary:
	var points := []
	for point: Vector3 in piece.points:
		points.append([snappedf(point.x, 0.0001), snappedf(point.y, 0.0001), snappedf(point.z, 0.0001)])
	return {"role": Live.ROLES[piece.role], "points": points}


static func _read_piece(piece: Dictionary) -> Dictionary:
	var points := PackedVector3Array((piece.points as Array).map(CellFile.vector))
	return {"role": Live.ROLES.find(piece.role), "points": points}


static func _is_change(change: Variant) -> bool:
	if change is not Dictionary or change.get("state", "taut") not in Constants.STATES:
		return false
	var cut: Variant = change.get("cut")
	return cut == null or (
			cut is Dictionary and cut.get("state") in Constants.STATES and _is_list(cut.get("pieces"), 1, _is_piece)
	)


static func _is_piece(piece: Variant) -> bool:
	return piece is Dictionary and piece.get("role") in ["tail", "stub"] and _is_list(piece.get("points"), 2, _is_point)


static func _is_point(point: Variant) -> bool:
	return _is_list(point, 3, func(value: Variant) -> bool: return value is float or value is int)


static func _is_list(list: Variant, least: int, is_item: Callable) -> bool:
	return list is Array and (list as Array).size() >= least and (list as Array).all(is_item)
