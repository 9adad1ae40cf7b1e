@tool
extends RefCounted
## Tells a game about a cell's live ends: where they are, when they burst and who is near.

const CellFile = preload("cell_file.gd")
const Constants = preload("constants.gd")
const Play = preload("play.gd")
const Reach = preload("reach.gd")
const Sparks = preload("sparks.gd")

## When the clock moves further than this many steps at once, it was set, and did not run.
const MOST_MISSED_STEPS = 10

var _cell: SpanwrightCell
var _ends: Array = []
# A game may ask for the ends many times a frame, so all that follows is kept until it changes.
var _phases := PackedInt32Array()
var _places := PackedVector3Array()
var _described: Array = []
var _described_at := Transform3D.IDENTITY
var _described_step: int = -1
var _reaches: Dictionary[String, Reach] = {}
var _reaches_are_stale: bool = false
var _fitted_radius: float = 0.0
var _fitted_mask: int = 0


func _init(cell: SpanwrightCell) -> void:
	_cell = cell


## Takes the ends of the state that is shown, each with the keys of the file's [code]liveEnds[/code].
func set_ends(ends: Array) -> void:
	_ends = ends
	_phases.clear()
	_places.clear()
	_described = []
	for end: Dictionary in ends:
		var place := CellFile.vector(end.at)
		_phases.append(end.phase)
		_places.append(place)
		_described.append({"cable": end.cable, "position": place, "light": end.light, "burst": false})
	_described_at = Transform3D.IDENTITY
	_described_step = -1
	_reaches_are_stale = true


## See [method SpanwrightCell.get_live_ends].
func describe(play: Play) -> Array:
	if not play.powered:
		return []
	var placed := _cell.global_transform if _cell.is_inside_tree() else Transform3D.IDENTITY
	if placed != _described_at:
		_described_at = placed
		for index in _described.size():
			_described[index]["position"] = placed * _places[index]
	var step := -1 if play.calm else play.step
	if step != _described_step:
		_described_step = step
		for index in _described.size():
			_described[index]["burst"] = step >= 0 and Sparks.is_burst(_phases[index], step)
	# A copy, which the game may keep or change.
	return _described.duplicate(true)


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
		if Sparks.is_burst(_phases[index], step):
			_cell.live_end_burst.emit(ends[index].cable, _cell.to_global(_places[index]))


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
