extends Spatial
# Paving, a sky and a sun: what a game has of its own.

const PAVING_SHADER = preload("paving.shader")

var night = false
var _paving = ShaderMaterial.new()
var _environment = Environment.new()
var _sun = DirectionalLight.new()
var _sky = ProceduralSky.new()


func _init():
	var ground = MeshInstance.new()
	ground.mesh = PlaneMesh.new()
	ground.mesh.size = Vector2(1200, 1200)
	ground.material_override = _paving
	_paving.shader = PAVING_SHADER
	_sun.rotation_degrees = Vector3(-32, 62, 0)
	_sun.shadow_enabled = true
	_environment.background_mode = Environment.BG_SKY
	_environment.background_sky = _sky
	_sky.sun_energy = 0.0
	_environment.ambient_light_sky_contribution = 0.3
	_environment.tonemap_mode = Environment.TONE_MAPPER_FILMIC
	_environment.tonemap_white = 4.0
	_environment.glow_enabled = true
	var world = WorldEnvironment.new()
	world.environment = _environment
	for node in [ground, _sun, world]:
		add_child(node)
	set_night(false)


# One hole, round all the seas, so that the paving does not cover them.
func make_room_for(seas):
	var hole = Rect2()
	for sea in seas:
		var extent = Vector2(sea["size"][0], sea["size"][1])
		var water = Rect2(Vector2(sea["at"][0] - self.translation.x, sea["at"][2] - self.translation.z) - extent / 2.0, extent)
		hole = water if hole == Rect2() else hole.merge(water)
	_paving.set_shader_param("basin", Plane(hole.position.x, hole.position.y, hole.end.x, hole.end.y))


func set_night(value):
	night = value
	_sky.sky_top_color = Color("16224a") if night else Color("4f86c9")
	_sky.sky_horizon_color = Color("6a6288") if night else Color("d5e0ea")
	_sky.ground_horizon_color = _sky.sky_horizon_color
	_sky.sky_curve = 0.25
	_environment.ambient_light_color = Color("4a5270") if night else Color("8f939c")
	_sun.light_color = Color("8ea6e0") if night else Color("fff0d8")
	_sun.light_energy = 0.2 if night else 1.0
