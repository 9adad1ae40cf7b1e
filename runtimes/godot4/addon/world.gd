@tool
extends RefCounted
## What a game has decided for all of its cells at once.

## The group of every cell that is in the scene tree.
const GROUP = &"spanwright_cells"

## The way that the wind blows. Its length is the metres that it pushes the middle of a cable by.
static var wind := Vector3.ZERO
## How much the wind varies, from 0 to 1.
static var gusts: float = 0.0
## How many lights all cells share. Below 0, each has two of its own.
static var light_budget: int = -1


## Draws every cell again, even one whose clock is stopped.
static func show_all() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree:
		tree.call_group(GROUP, &"_show")
