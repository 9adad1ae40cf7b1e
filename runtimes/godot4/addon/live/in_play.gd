@tool
extends RefCounted
## What a game does to a cell's cables, by their ids and in global coordinates.
## [SpanwrightCell] describes each method.

const CablePlay = preload("cable_play.gd")
const CableSet = preload("cable_set.gd")
const Constants = preload("../constants.gd")
const Live = preload("constants.gd")
const LiveDrawing = preload("live.gd")
const Piece = preload("piece.gd")
const Queries = preload("queries.gd")
const Saved = preload("saved.gd")

## Metres below a cable within which the game's physics is asked for a floor.
const DEEPEST = 1000.0

## The cables. A baked cell has none.
var cables := CablePlay.new(CableSet.new())

var _cell: SpanwrightCell
var _drawing: LiveDrawing
var _ray := PhysicsRayQueryParameters3D.new()


func _init(cell: SpanwrightCell, drawing: LiveDrawing) -> void:
	_cell = cell
	_drawing = drawing
	if drawing:
		cables = drawing.cables


## Returns the place of a cable, or an error and -1.
func find(id: String) -> int:
	var cable := cables.source.ids.find(id)
	if cable < 0:
		var hint := "" if _drawing else " Only a live cell has single cables: export with --live."
		push_error('Spanwright: the cell has no cable "%s".%s' % [id, hint])
	return cable


## See [method SpanwrightCell.get_form].
func get_form(cable: int) -> String:
	return Live.FORMS[cables.get_form(cable)] if cable >= 0 else ""


## See [method SpanwrightCell.get_pieces].
func get_pieces(cable: int) -> Array:
	var found := []
	for piece: Piece in cables.get_pieces(cable) if cable >= 0 else []:
		found.append({"role": Live.ROLES[piece.role], "points": _placed() * piece.get_points(cables.motion.time)})
	return found


## See [method SpanwrightCell.get_cable_point].
func get_point(cable: int, along: float) -> Vector3:
	return _placed() * cables.get_point(cable, along) if cable >= 0 else Vector3.ZERO


## Returns what comes within [param radius] of a line, nearest first.
func get_hits(from: Vector3, to: Vector3, radius: float) -> Array[Dictionary]:
	var hits: Array[Dictionary] = []
	for met in _meet(cables, from, to, radius, range(cables.source.ids.size())):
		var at: Vector3 = _placed() * (met.at as Vector3)
		hits.append({"cable": cables.source.ids[met.cable], "along": met.along, "position": at, "distance": at.distance_to(from)})
	return hits


## See [method SpanwrightCell.cut].
func cut(cable: int, along: float) -> bool:
	if not (along >= 0.0 and along <= 1.0):
		push_error("Spanwright: a cable is cut at 0 to 1 along it, not at %s." % along)
		return false
	var is_done := cable >= 0 and _cut(cable, along)
	_redraw()
	return is_done


## See [method SpanwrightCell.cut_within].
func cut_within(centre: Vector3, radius: float) -> Array:
	var done := []
	for met in _meet(cables, centre, centre, radius, range(cables.source.ids.size())):
		if _cut(met.cable, met.along):
			done.append(cables.source.ids[met.cable])
	_redraw()
	return done


## Returns the cables that a sphere touches.
func find_within(centre: Vector3, radius: float) -> Array:
	return _meet(cables, centre, centre, radius, range(cables.source.ids.size())).map(_cable_of)


## Returns the cut cables that a sphere touches, or would if they were whole.
func find_cut_within(centre: Vector3, radius: float) -> Array:
	var whole := CablePlay.new(cables.source)
	whole.styles = cables.styles
	whole.state = Constants.STATES.find("slack")
	var cut_cables := cables.cuts.keys()
	var met := _meet(cables, centre, centre, radius, cut_cables) + _meet(whole, centre, centre, radius, cut_cables)
	return cut_cables.filter(met.map(_cable_of).has)


## Mends some cables, and returns their ids.
func mend(chosen: Array) -> Array:
	return _change(chosen, cables.cuts, null)


## Gives some cables a state, or with "" the cell's, and returns their ids.
func set_state(chosen: Array, state: String) -> Array:
	if state.is_empty():
		return _change(chosen, cables.states, null)
	if state in Constants.STATES:
		return _change(chosen, cables.states, Constants.STATES.find(state))
	push_error('Spanwright: there is no state "%s". The states are %s.' % [state, Constants.STATES])
	return []


## Switches some cables, and returns their ids.
func set_powered(chosen: Array, powered: bool) -> Array:
	return _change(chosen, cables.unpowered, null) if powered else _change(chosen, cables.unpowered, true)


## See [method SpanwrightCell.blast].
func blast(centre: Vector3, radius: float, strength: float) -> void:
	cables.motion.add_blast(_placed().affine_inverse() * centre, radius / _scale(), strength / _scale())
	_redraw()


## See [method SpanwrightCell.save].
func save() -> Dictionary:
	var wires := {}
	for id: String in _cell.get_wire_ids():
		wires[id] = _cell.is_wire_on(id)
	return {"version": 1, "state": _cell.get_shown_state(), "cables": Saved.write(cables), "wires": wires}


## See [method SpanwrightCell.restore].
func restore(saved: Dictionary) -> void:
	if not Saved.is_valid(saved):
		push_error("Spanwright: this is not what a cell saved, so nothing was restored.")
		return
	restore_cables(saved.cables)
	_cell.state = saved.state
	for id: String in _cell.get_wire_ids():
		if saved.wires.get(id) is bool:
			_cell.set_wire_on(id, saved.wires[id])


## Puts back only what was done to single cables.
func restore_cables(changes: Dictionary) -> void:
	Saved.read(cables, changes)
	_redraw()


static func _cable_of(met: Dictionary) -> int:
	return met.cable


func _placed() -> Transform3D:
	return (_cell.global_transform if _cell.is_inside_tree() else _cell.transform).translated_local(cables.source.origin)


func _scale() -> float:
	var size := _placed().basis.get_scale().abs()
	return size[size.max_axis_index()]


func _meet(play: CablePlay, from: Vector3, to: Vector3, radius: float, among: Array) -> Array[Dictionary]:
	var into := _placed().affine_inverse()
	return Queries.find(play, into * from, into * to, radius / _scale(), among)


func _change(chosen: Array, changes: Dictionary, value: Variant) -> Array:
	var ids := []
	for cable: int in chosen:
		if cable < 0:
			continue
		if value == null:
			changes.erase(cable)
		else:
			changes[cable] = value
		cables.touch(cable)
		ids.append(cables.source.ids[cable])
	_redraw()
	return ids


func _redraw() -> void:
	if _drawing:
		_drawing.redraw()


func _cut(cable: int, along: float) -> bool:
	var space: PhysicsDirectSpaceState3D = null
	if _cell.is_inside_tree() and _cell.floor_mask != 0:
		space = _cell.get_world_3d().direct_space_state
	_ray.collision_mask = _cell.floor_mask
	_ray.exclude = []
	return cables.cut(cable, along, _get_height_beneath.bind(cable, space, _placed()))


func _get_height_beneath(point: Vector3, cable: int, space: PhysicsDirectSpaceState3D, placed: Transform3D) -> float:
	_ray.from = placed * point
	_ray.to = placed * (point + Vector3.DOWN * DEEPEST)
	var hit := space.intersect_ray(_ray) if space else {}
	# A player or a crate may move away, and would leave the cable resting on air.
	while hit and (hit.collider is CharacterBody3D or hit.collider is RigidBody3D or hit.collider is PhysicalBone3D):
		var passed := _ray.exclude
		passed.append(hit.rid)
		_ray.exclude = passed
		hit = space.intersect_ray(_ray)
	return (placed.affine_inverse() * (hit.position as Vector3)).y if hit else cables.source.get_height_beneath(cable, point)
