extends SceneTree
# A test's script extends this and has `play()`. It reads `input`, and fills `report`.

var input
var report = {}


func _initialize():
	input = JSON.parse_string(FileAccess.get_file_as_string("res://input.json"))
	await process_frame
	await call("play")
	var file = FileAccess.open("res://report.json", FileAccess.WRITE)
	file.store_string(JSON.stringify(report, "", false, true))
	file.close()
	quit()


func vector(list):
	return Vector3(list[0], list[1], list[2])


func list(v):
	return [v.x, v.y, v.z]


# A cell whose clock is stopped.
func add_cell(id, parent = root):
	var cell = SpanwrightCell.new()
	cell.playing = false
	cell.cell = load("res://%s.glb" % id)
	parent.add_child(cell)
	return cell


func steps(count):
	for _step in count:
		await physics_frame


func cast(from, to):
	return root.world_3d.direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, to))


# A world of its own with a camera, a plain background and even light. It is drawn only by `shoot`.
func add_stage(size, background = Color.BLACK):
	var stage = SubViewport.new()
	stage.size = size
	stage.own_world_3d = true
	stage.render_target_update_mode = SubViewport.UPDATE_DISABLED
	var camera = Camera3D.new()
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = background
	camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	camera.environment.ambient_light_color = Color.WHITE
	camera.environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	stage.add_child(camera)
	root.add_child(stage)
	root.disable_3d = true
	return stage


# Draws a frame, and saves it if it has a name.
func shoot(stage, name = ""):
	await process_frame
	stage.render_target_update_mode = SubViewport.UPDATE_ONCE
	RenderingServer.force_draw(false)
	var image = stage.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	if name:
		image.save_png("res://%s.png" % name)
	return image
