extends SceneTree
# Loads each script, so that Godot prints its warnings.


func _initialize() -> void:
	for path: String in OS.get_cmdline_user_args():
		print("loaded ", load(path).resource_path)
	quit()
