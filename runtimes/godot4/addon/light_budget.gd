extends Node
## Gives a fixed number of lights to the live ends that are nearest to the camera, across all cells.
##
## It looks at only a few ends in each frame, so that its time does not grow with their number.

const Constants = preload("constants.gd")
const LiveEnds = preload("live_ends.gd")
const Sparks = preload("sparks.gd")
const World = preload("world.gd")

## Seconds in which a light fades out at one end, or in at another.
const FADE = 0.25
## An end keeps its light until another is this much nearer, so that two at one distance do not trade it.
const LOYALTY = 0.85
## How many ends, or cells that are too far to matter, it looks at in a frame.
const LOOKS_A_FRAME = 48

static var _running: Node

var _wanted: Array[Claim] = []
var _leaving: Array[Claim] = []
var _cell: int = 0
var _end: int = 0


## Starts sharing out the lights, unless that has begun.
static func start(made: Node) -> void:
	if is_instance_valid(_running):
		made.free()
		return
	_running = made
	made.name = "SpanwrightLights"
	(Engine.get_main_loop() as SceneTree).root.add_child.call_deferred(made, false, INTERNAL_MODE_BACK)


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	# After the cells, so that a light is in step with its sparks.
	process_priority = 1000


func _process(delta: float) -> void:
	_wanted = _wanted.filter(_is_kept)
	_leaving = _leaving.filter(_is_kept)
	_settle()
	_look_round()
	var lit := _leaving.size() + _wanted.filter(func(claim: Claim) -> bool: return claim.light != null).size()
	for claim in _wanted:
		if claim.light:
			claim.level = minf(1.0, claim.level + delta / FADE)
		elif lit < World.light_budget:
			lit += 1
			claim.switch_on()
		claim.shine()
	for claim in _leaving:
		claim.level -= delta / FADE
		claim.shine()


func _is_kept(claim: Claim) -> bool:
	var is_kept := World.light_budget >= 0 and claim.level >= 0.0 and claim.measure()
	if not is_kept:
		claim.switch_off()
	return is_kept


func _settle() -> void:
	_wanted.sort_custom(func(p: Claim, q: Claim) -> bool: return p.distance < q.distance)
	while _wanted.size() > maxi(0, World.light_budget):
		var claim: Claim = _wanted.pop_back()
		if claim.light:
			_leaving.append(claim)


func _look_round() -> void:
	var cells := LiveEnds.in_tree
	var looks := LOOKS_A_FRAME if World.light_budget > 0 else 0
	var visits := cells.size()
	while looks > 0 and visits > 0:
		visits -= 1
		looks -= 1
		var ends: LiveEnds = cells[_cell % cells.size()]
		var eye: Variant = ends.get_eye()
		var count := ends.places.size() if eye != null and ends.get_gap(eye) < _get_limit() else 0
		while _end < count and looks > 0:
			if ends.places[_end].distance_to(eye) < _get_limit():
				_consider(ends, ends.get_cable(_end))
			_end += 1
			looks -= 1
		if _end >= count:
			_end = 0
			_cell = (_cell + 1) % cells.size()


# The distance that an end must be under to take a light.
func _get_limit() -> float:
	return INF if _wanted.size() < World.light_budget else LOYALTY * _wanted[-1].distance


func _consider(ends: LiveEnds, cable: String) -> void:
	for claim in _wanted + _leaving:
		if claim.ends == ends and claim.cable == cable:
			return
	var claim := Claim.new()
	claim.ends = ends
	claim.cable = cable
	claim.measure()
	_wanted.append(claim)
	_settle()


## One live end's hold on a light.
class Claim:
	## Those of its cell.
	var ends: LiveEnds
	## Its cable's id.
	var cable: String
	## From the camera.
	var distance: float = 0.0
	## How far its light has faded in.
	var level: float = 0.0
	## It is null while the claim waits for another light to fade out.
	var light: OmniLight3D

	## Works out [member distance], and returns whether the end is still live.
	func measure() -> bool:
		var eye: Variant = ends.get_eye() if ends in LiveEnds.in_tree else null
		if eye == null or not ends.indices.has(cable):
			return false
		distance = ends.places[ends.indices[cable]].distance_to(eye)
		return true

	## Makes its light.
	func switch_on() -> void:
		light = OmniLight3D.new()
		light.omni_range = Constants.LIGHT_RANGE
		light.light_bake_mode = Light3D.BAKE_DISABLED
		ends.add_light(cable, light)

	## Frees its light, unless that has gone with its cell.
	func switch_off() -> void:
		ends.lit.erase(cable)
		if is_instance_valid(light):
			light.hide()
			light.queue_free()

	## Keeps its light on its end, and in step with its sparks.
	func shine() -> void:
		if light:
			var index := ends.indices[cable]
			var play := ends.watched
			light.position = ends.places[index] + Vector3.UP * Constants.LIGHT_LIFT
			light.light_energy = maxf(level, 0.0) * play.light_energy * Sparks.light_level(ends.phases[index], play.step, play.calm)
