extends SceneTree
# A test's script extends this and has `play()`, which must yield at least once.

var input
var report = {}


func _initialize():
	var file = File.new()
	file.open("res://input.json", File.READ)
	input = parse_json(file.get_as_text())
	yield(self, "idle_frame")
	yield(call("play"), "completed")
	file.open("res://report.json", File.WRITE)
	file.store_string(to_json(report))
	file.close()
	quit()


func vector(list):
	return Vector3(list[0], list[1], list[2])


func open_demo():
	var demo = load("res://demo/demo.tscn").instance()
	demo.cell.playing = false
	root.add_child(demo)
	return demo


func shoot(name):
	yield(self, "idle_frame")
	yield(VisualServer, "frame_post_draw")
	var image = root.get_texture().get_data()
	image.flip_y()
	image.convert(Image.FORMAT_RGB8)
	image.save_png("res://%s.png" % name)
