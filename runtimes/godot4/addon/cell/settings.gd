@tool
extends "drawn.gd"
## The part of [SpanwrightCell] that has its clock, its look and its physics.

const LiveEnds = preload("../live_ends.gd")

@export_category("Play")
@export_group("Clock")
## While true, [member play_time] advances by itself, unless the scene tree is paused.
@export var playing: bool = true:
	set = set_playing
## The play clock. The same time gives the same picture.
@export_range(0.0, 60.0, 0.001, "or_greater", "suffix:s") var play_time: float = 0.0:
	set = set_play_time

@export_group("Look")
## Sparks trickle, and their lights burn steadily.
@export var reduced_flashing: bool = false:
	set = set_reduced_flashing
## The distance from the camera at which cables begin to fade out. At 0 none are drawn.
@export_range(0.0, 1000.0, 0.1, "or_greater", "suffix:m") var draw_distance: float = 180.0:
	set = set_draw_distance
## The distance from the camera at which live cables lose their hangers and sides.
@export_range(0.0, 1000.0, 0.1, "or_greater", "suffix:m") var detail_distance: float = 70.0:
	set = set_detail_distance
## The energy of a live end's light at its brightest.
@export_range(0.0, 16.0, 0.001, "or_greater") var light_energy: float = 4.0:
	set = set_light_energy
## How many more lights the cell may have, for the glowing cables nearest to the camera. Raise it at night.
## With a light budget, they come out of that.
@export_range(0, 16) var glow_lights: int = 0:
	set = set_glow_lights

@export_group("Physics")
## How near a body must come to a live end for [signal SpanwrightCell.body_entered_reach].
@export_range(0.05, 10.0, 0.01, "or_greater", "suffix:m") var reach: float = 1.0:
	set = set_reach
## The layers of the bodies that live ends notice.
@export_flags_3d_physics var reach_mask: int = 1:
	set = set_reach_mask
## The layers of the bodies that cut cables come to rest on. With none, they rest on what the export knows.
@export_flags_3d_physics var floor_mask: int = 1
## The layers of the buildings that float or dent. With none, they do not collide.
@export_flags_3d_physics var prop_layer: int = 1:
	set = set_prop_layer

var _live_ends := LiveEnds.new(self)


## Sets [member playing].
func set_playing(value: bool) -> void:
	playing = value
	_play.playing = value
	_show()


## Sets [member play_time].
func set_play_time(value: float) -> void:
	var last_step := _play.step
	play_time = value if value > 0.0 else 0.0
	_play.time = play_time
	_show()
	if is_inside_tree():
		_live_ends.announce_bursts(last_step, _play)


## Sets [member reduced_flashing].
func set_reduced_flashing(value: bool) -> void:
	reduced_flashing = value
	_play.calm = value
	_show()


## Sets [member draw_distance].
func set_draw_distance(value: float) -> void:
	draw_distance = maxf(value, 0.0)
	_play.draw_distance = draw_distance
	_show()


## Sets [member detail_distance].
func set_detail_distance(value: float) -> void:
	detail_distance = maxf(value, 0.0)
	_play.detail_distance = detail_distance
	_show()


## Sets [member light_energy].
func set_light_energy(value: float) -> void:
	light_energy = value
	_play.light_energy = value
	_show()


## Sets [member glow_lights].
func set_glow_lights(value: int) -> void:
	glow_lights = clampi(value, 0, Constants.MOST_GLOW_LIGHTS)
	_play.glow_lights = glow_lights
	_show()


## Sets [member reach].
func set_reach(value: float) -> void:
	reach = maxf(value, 0.01)
	_play.reach = reach


## Sets [member reach_mask].
func set_reach_mask(value: int) -> void:
	reach_mask = value
	_play.reach_mask = value


## Sets [member prop_layer].
func set_prop_layer(value: int) -> void:
	prop_layer = value
	_play.prop_layer = value
	_show()
