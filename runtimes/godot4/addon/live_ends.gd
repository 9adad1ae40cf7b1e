@tool
extends "light_offer.gd"
## Tells a game about a cell's live ends: where they are, when they burst and who is near.

const CellFile = preload("cell_file.gd")
const Constants = preload("constants.gd")
const Reach = preload("reach.gd")
const Sparks = preload("sparks.gd")
const World = preload("world.gd")

## When the clock moves further than this many steps at once, it was set, and did not run.
const MOST_MISSED_STEPS = 10

## For each end, what decides its bursts.
var phases := PackedInt32Array()

var _cell: SpanwrightCell
var _with_lights := PackedInt32Array()
var _ends: Array = []
# A game may ask for the ends many times a frame, so all that follows is kept until it changes.
var _described: Array = []
var _described_at := Transform3D.IDENTITY
var _described_step: int = -1
var _reaches: Dictionary[String, Reach] = {}
var _reaches_are_stale: bool = false
var _fitted_radius: float = 0.0
var _fitted_mask: int = 0


func _init(cell: SpanwrightCell) -> void:
	_cell = cell
	_holder = cell


## Takes the ends of the state that is shown, each with the keys of the file's [code]liveEnds[/code].
func set_ends(ends: Array) -> void:
	_ends = ends
	phases.clear()
	places.clear()
	indices.clear()
	_described = []
	_with_lights.clear()
	_described_at = Transform3D.IDENTITY
	take_added()


## Takes the ends that have been added to those of [method set_ends], and may have taken their lights.
func take_added() -> void:
	for index in _with_lights:
		_described[index]["light"] = _ends[index].light
	for index in range(places.size(), _ends.size()):
		var end: Dictionary = _ends[index]
		var place := CellFile.vector(end.at)
		_bounds = _bounds.expand(place) if places else AABB(place, Vector3.ZERO)
		indices[end.cable] = index
		phases.append(end.phase)
		places.append(place)
		_described.append({"cable": end.cable, "position": _described_at * place, "light": end.light, "burst": false})
		if end.light:
			_with_lights.append(index)
	_described_step = -2
	_reaches_are_stale = true


## Follows an end that is falling.
func move(cable: String, at: Vector3) -> void:
	if indices.has(cable):
		places[indices[cable]] = at
		_bounds = _bounds.expand(at)
		_described[indices[cable]]["position"] = _described_at * at
	if _reaches.has(cable):
		_reaches[cable].position = at


## Returns the id of an end's cable.
func get_place_name(index: int) -> String:
	return _ends[index].cable


## Keeps a light on an end, and in step with its sparks.
func shine(light: OmniLight3D, index: int, level: float) -> void:
	light.omni_range = Constants.LIGHT_RANGE
	light.position = places[index] + Vector3.UP * Constants.LIGHT_LIFT
	light.light_energy = level * watched.light_energy * Sparks.light_level(phases[index], watched.step, watched.calm)


## See [method SpanwrightCell.get_live_ends].
func describe(play: Play) -> Array:
	if not play.powered:
		return []
	var placed := _cell.global_transform if _cell.is_inside_tree() else Transform3D.IDENTITY
	if placed != _described_at:
		_described_at = placed
		for index in _described.size():
			_described[index]["position"] = placed * places[index]
	var step := -1 if play.calm else play.step
	if step != _described_step:
		_described_step = step
		for index in _described.size():
			_described[index]["burst"] = step >= 0 and Sparks.is_burst(phases[index], step)
	# A copy, which the game may keep or change.
	var found := _described.duplicate(true)
	for end: Dictionary in found if World.light_budget >= 0 else []:
		end.light = lit.has(end.cable)
	return found


## Emits the cell's signals for each step after [param last_step], so that a slow frame misses none.
func announce_bursts(last_step: int, play: Play) -> void:
	var steps := play.step - last_step
	if steps == 0 or Engine.is_editor_hint():
		return
	var first := last_step + 1 if steps > 0 and steps <= MOST_MISSED_STEPS else play.step
	for step in range(first, play.step + 1):
		if not play.calm and _cell.live_end_burst.has_connections():
			_announce_sparks(step, play)
		for reach: Reach in _reaches.values():
			if play.powered and reach.is_occupied() and Sparks.is_burst(reach.phase, step):
				reach.shock()


## Keeps an area round each live end, while the game listens for bodies. Call it each physics step.
func watch_reach(play: Play) -> void:
	var is_wanted := play.powered and not _ends.is_empty() and (
			_cell.body_entered_reach.has_connections()
			or _cell.body_exited_reach.has_connections()
			or _cell.body_shocked.has_connections()
	)
	var is_refitted := _fitted_radius != play.reach or _fitted_mask != play.reach_mask
	if _reaches_are_stale or is_refitted or is_wanted == _reaches.is_empty():
		_reaches_are_stale = false
		_fitted_radius = play.reach
		_fitted_mask = play.reach_mask
		_renew_reaches(_ends if is_wanted else [])


func _announce_sparks(step: int, play: Play) -> void:
	var ends := _ends
	for index in ends.size():
		# A listener may cut the power or change the state.
		if not play.powered or not is_same(ends, _ends) or not _cell.is_inside_tree():
			return
		if Sparks.is_burst(phases[index], step):
			_cell.live_end_burst.emit(ends[index].cable, _cell.to_global(places[index]))


# An end that stays live keeps its area, so that a body in it does not leave and enter again.
func _renew_reaches(ends: Array) -> void:
	var old := _reaches
	_reaches = {}
	for end: Dictionary in ends:
		var cable: String = end.cable
		var reach: Reach = old.get(cable)
		old.erase(cable)
		if reach == null:
			reach = Reach.new(cable, end.phase)
			reach.entered.connect(_cell.body_entered_reach.emit)
			reach.exited.connect(_cell.body_exited_reach.emit)
			reach.shocked.connect(_cell.body_shocked.emit)
		reach.fit(CellFile.vector(end.at), _fitted_radius, _fitted_mask)
		if reach.get_parent() == null:
			_cell.add_child(reach, false, Node.INTERNAL_MODE_BACK)
		_reaches[cable] = reach
	for reach: Reach in old.values():
		reach.close()
