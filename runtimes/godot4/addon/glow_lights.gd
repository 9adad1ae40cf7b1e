@tool
extends Node3D
## Point lights on the glowing cables that are nearest to the camera. With a light budget it only
## offers those to the budget.

const CellFile = preload("cell_file.gd")
const Constants = preload("constants.gd")
const GlowOffer = preload("glow_offer.gd")
const Play = preload("play.gd")
const World = preload("world.gd")

var _lights: Array[OmniLight3D] = []
var _glows: Array = []
var _places := PackedVector3Array()
var _state: int = 0
var _reach: float = 0.0
var _play: Play
var _offer := GlowOffer.new(self)


func _ready() -> void:
	set_process(not _lights.is_empty())


# A camera may move while the game is paused.
func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _exit_tree() -> void:
	_offer.watch(null)


func _process(_delta: float) -> void:
	_follow_camera()


## Lights as many of [param glows], which are those of the cell's file, as [param play] allows.
func show_play(play: Play, glows: Array) -> void:
	var count := mini(play.glow_lights, glows.size())
	_play = play
	_state = Constants.STATES.find(play.state)
	_reach = play.draw_distance if play.powered else 0.0
	if count == _lights.size():
		return
	_glows = glows
	_places.clear()
	for glow: Dictionary in glows:
		_places.append(CellFile.vector(glow.at))
	while _lights.size() > count:
		_lights.pop_back().free()
	while _lights.size() < count:
		var light := OmniLight3D.new()
		light.name = "glow_%d" % _lights.size()
		light.light_bake_mode = Light3D.BAKE_DISABLED
		light.visible = false
		add_child(light)
		_lights.append(light)
	_offer.clear()
	set_process(count > 0)


func _follow_camera() -> void:
	var camera := get_viewport().get_camera_3d()
	var eye := to_local(camera.global_position) if camera else _places[0]
	# Each is a distance and an index.
	var near := PackedVector2Array()
	for index in _places.size():
		var away := eye.distance_to(_places[index])
		if away < _reach and _glows[index].energy[_state] > 0.0:
			near.append(Vector2(away, index))
	near.sort()
	# A light has faded out by the time that the next glow would take its place.
	var limit := near[_lights.size()].x if near.size() > _lights.size() else _reach
	_offer.clear()
	for nearest in near.slice(0, _lights.size()):
		var glow: Dictionary = _glows[int(nearest.y)]
		_offer.add(int(nearest.y), glow, glow.energy[_state] * minf(1.0, (limit - nearest.x) / Constants.GLOW_FADE))
	if _offer.watched == null:
		_offer.watch(_play)
	for slot in _lights.size():
		_lights[slot].visible = slot < near.size() and World.light_budget < 0
		if _lights[slot].visible:
			_offer.shine(_lights[slot], slot, 1.0)
