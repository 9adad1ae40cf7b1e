@tool
extends RefCounted
## Work in short steps, which can be done at once, on another thread or a little in each frame.

var _lists: Array[Array] = []
var _works: Array[Callable] = []
var _stage := 0
var _item := 0


## Adds a call for each item of a list. Earlier steps may still fill the list.
func each(list: Array, work: Callable) -> void:
	_lists.append(list)
	_works.append(work)


## Adds one call.
func once(work: Callable) -> void:
	each([null], work.unbind(1))


## Works for about so many milliseconds, and returns whether all is done.
func advance(milliseconds: float) -> bool:
	var until := Time.get_ticks_usec() + milliseconds * 1000.0
	while _stage < _lists.size():
		var list := _lists[_stage]
		var work := _works[_stage]
		while _item < list.size():
			work.call(list[_item])
			_item += 1
			if Time.get_ticks_usec() > until:
				return false
		_stage += 1
		_item = 0
	return true
