@tool
extends RefCounted
## The lights on at most two of a cell's live ends.

const CellFile = preload("cell_file.gd")
const Constants = preload("constants.gd")
const Play = preload("play.gd")
const Sparks = preload("sparks.gd")
const World = preload("world.gd")

var _lights: Array[OmniLight3D] = []
var _ends: Array = []
var _lit: Array = []


## Adds the lights to [param parent].
func build(parent: Node3D) -> void:
	for index in Constants.MOST_LIGHTS:
		var light := OmniLight3D.new()
		light.name = "light_%d" % index
		light.omni_range = Constants.LIGHT_RANGE
		light.light_bake_mode = Light3D.BAKE_DISABLED
		light.distance_fade_enabled = true
		parent.add_child(light)
		_lights.append(light)


## Lights those of [param ends] that have a light. When the ends change, pass another array.
func show_play(play: Play, ends: Array) -> void:
	if not is_same(ends, _ends):
		_ends = ends
		_lit = ends.filter(func(end: Dictionary) -> bool: return end.light)
	for index in _lights.size():
		var light := _lights[index]
		light.visible = play.powered and play.draw_distance > 0.0 and index < _lit.size() and World.light_budget < 0
		if not light.visible:
			continue
		var end: Dictionary = _lit[index]
		light.position = CellFile.vector(end.at) + Vector3.UP * Constants.LIGHT_LIFT
		light.light_energy = play.light_energy * Sparks.light_level(end.phase, play.step, play.calm)
		light.distance_fade_begin = play.draw_distance
		light.distance_fade_length = 0.1 * play.draw_distance
