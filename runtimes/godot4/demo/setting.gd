extends Node3D
## Paving, a sky and a sun: what a game has of its own.

const PAVING_SHADER = preload("paving.gdshader")

var night: bool = false

var _ground := MeshInstance3D.new()
var _floor := CollisionShape3D.new()
var _paving := ShaderMaterial.new()
var _environment := Environment.new()
var _sun := DirectionalLight3D.new()
var _sky := ProceduralSkyMaterial.new()


func _init() -> void:
	var plane := PlaneMesh.new()
	plane.size = Vector2(1200, 1200)
	_ground.mesh = plane
	_ground.material_override = _paving
	_paving.shader = PAVING_SHADER
	var solid := StaticBody3D.new()
	_floor.shape = WorldBoundaryShape3D.new()
	solid.add_child(_floor)
	_sun.rotation_degrees = Vector3(-32, 62, 0)
	_sun.shadow_enabled = true
	_environment.background_mode = Environment.BG_SKY
	_environment.sky = Sky.new()
	_environment.sky.sky_material = _sky
	_environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_environment.tonemap_mode = Environment.TONE_MAPPER_FILMIC
	_environment.tonemap_white = 4.0
	_environment.glow_enabled = true
	var world := WorldEnvironment.new()
	world.environment = _environment
	for node: Node in [_ground, solid, _sun, world]:
		add_child(node)
	set_night(false)


## Moves under a cell, and leaves one hole round all its seas, so that the paving does not cover them.
func fit(data: Dictionary) -> void:
	var origin: Array = data.get("origin", [0, 0, 0])
	position = Vector3(origin[0], 0, origin[2])
	var hole := Rect2()
	for sea: Dictionary in data.get("seas", []):
		var extent := Vector2(sea["size"][0], sea["size"][1])
		var middle := Vector2(sea.at[0] - position.x, sea.at[2] - position.z)
		var water := Rect2(middle - extent / 2.0, extent)
		hole = hole.merge(water) if hole.has_area() else water
	_paving.set_shader_parameter(&"basin", Vector4(hole.position.x, hole.position.y, hole.end.x, hole.end.y))
	# A load may be lowered into the water.
	_floor.disabled = hole.has_area()


func set_night(value: bool) -> void:
	night = value
	_sky.sky_top_color = Color("16224a") if night else Color("4f86c9")
	_sky.sky_horizon_color = Color("6a6288") if night else Color("d5e0ea")
	_sky.ground_horizon_color = _sky.sky_horizon_color
	_sky.sky_curve = 0.25
	_environment.ambient_light_color = Color("565e80") if night else Color("a5adbb")
	_sun.light_color = Color("8ea6e0") if night else Color("fff0d8")
	_sun.light_energy = 0.2 if night else 1.0
