@tool
extends RefCounted
## Unpacks one large table on another thread, while a load goes on.

const Packed = preload("packed.gd")

var _task: int
# The task does not hold this object, so that letting go of it can wait for the task.
var _result: Array[PackedByteArray] = []


func _init(table: Dictionary) -> void:
	_task = WorkerThreadPool.add_task(_unpack.bind(table, _result), true)


## Waits for what [method Packed.unpack] gives.
func get_bytes() -> PackedByteArray:
	if _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = -1
	return _result[0]


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)


static func _unpack(table: Dictionary, result: Array[PackedByteArray]) -> void:
	result.append(Packed.unpack(table))
