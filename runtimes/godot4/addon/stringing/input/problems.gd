@tool
extends RefCounted
## What is wrong with a description, each as a place and a cause.

const _MOST = 20

## While there is any, nothing is strung.
var errors := PackedStringArray()
## What is left out, as in the editor.
var warnings := PackedStringArray()
## The keys and ids that lead to what is being read.
var path := []
## False within a file of version 1, whose newer keys are ignored.
var is_version_2 := true


## Adds an error at [member path], or at these steps beyond it.
func add(cause: String, steps: Array = []) -> void:
	var line := _line(cause, steps)
	if not is_full() and not errors.has(line):
		errors.append(line)


## Adds a warning.
func warn(cause: String, steps: Array = []) -> void:
	if warnings.size() < _MOST:
		warnings.append(_line(cause, steps))


## Returns whether no more errors are listed.
func is_full() -> bool:
	return errors.size() >= _MOST


func _line(cause: String, steps: Array) -> String:
	var place := ".".join(PackedStringArray(path + steps))
	return "%s: %s." % [place if place else "The description", cause]
