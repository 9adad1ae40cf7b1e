extends "harness.gd"
# Saves the picture of the shader's hashes, for the test to read without the addon's help.


func play():
	var stage = load("res://addons/spanwright/self_test/stage.gd").new()
	root.add_child(stage)
	yield(stage.picture(), "completed").save_png("res://bits.png")
