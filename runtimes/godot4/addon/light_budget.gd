extends Node
## Gives a fixed number of lights to the live ends and glows that are nearest to the camera, across all cells.
##
## It looks at only a few places in each frame, so that its time does not grow with their number.

const LightOffer = preload("light_offer.gd")
const World = preload("world.gd")

## Seconds in which a light fades out at one place, or in at another.
const FADE = 0.25
## A place keeps its light until another is this much nearer, so that two at one distance do not trade it.
const LOYALTY = 0.85
## How many places, or cells that are too far to matter, it looks at in a frame.
const LOOKS_A_FRAME = 48

static var _running: Node

var _wanted: Array[Claim] = []
var _leaving: Array[Claim] = []
var _cell: int = 0
var _place: int = 0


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
	var cells := LightOffer.in_tree
	var looks := LOOKS_A_FRAME if World.light_budget > 0 else 0
	var visits := cells.size()
	while looks > 0 and visits > 0:
		visits -= 1
		looks -= 1
		var offer: LightOffer = cells[_cell % cells.size()]
		var eye: Variant = offer.get_eye()
		var count := offer.places.size() if eye != null and offer.handicap * offer.get_gap(eye) < _get_limit() else 0
		while _place < count and looks > 0:
			if offer.handicap * offer.places[_place].distance_to(eye) < _get_limit():
				_consider(offer, offer.get_place_name(_place))
			_place += 1
			looks -= 1
		if _place >= count:
			_place = 0
			_cell = (_cell + 1) % cells.size()


# The distance that a place must be under to take a light.
func _get_limit() -> float:
	return INF if _wanted.size() < World.light_budget else LOYALTY * _wanted[-1].distance


func _consider(offer: LightOffer, place: String) -> void:
	for claim in _wanted + _leaving:
		if claim.offer == offer and claim.place == place:
			return
	var claim := Claim.new()
	claim.offer = offer
	claim.place = place
	claim.measure()
	_wanted.append(claim)
	_settle()


## One place's hold on a light.
class Claim:
	## What it is one of.
	var offer: LightOffer
	## Its place's id.
	var place: String
	## From the camera.
	var distance: float = 0.0
	## How far its light has faded in.
	var level: float = 0.0
	## It is null while the claim waits for another light to fade out.
	var light: OmniLight3D

	## Works out [member distance], and returns whether the place still wants a light.
	func measure() -> bool:
		var eye: Variant = offer.get_eye() if offer in LightOffer.in_tree else null
		if eye == null or not offer.indices.has(place):
			return false
		distance = offer.handicap * offer.places[offer.indices[place]].distance_to(eye)
		return true

	## Makes its light.
	func switch_on() -> void:
		light = OmniLight3D.new()
		light.light_bake_mode = Light3D.BAKE_DISABLED
		offer.add_light(place, light)

	## Frees its light, unless that has gone with its cell.
	func switch_off() -> void:
		offer.lit.erase(place)
		if is_instance_valid(light):
			light.hide()
			light.queue_free()

	## Keeps its light on its place.
	func shine() -> void:
		if light:
			offer.shine(light, offer.indices[place], maxf(level, 0.0))
