"""Teaching numba to read the records of `records.py`. Only a kernel that is being compiled imports this."""
# numba's own types have no usable annotations.
# mypy: ignore-errors

import operator
from dataclasses import fields
from functools import cache

from llvmlite import ir
from numba.core import cgutils, imputils, types
from numba.core.typing import templates
from numba.extending import lower_builtin, models, register_model, type_callable

from puzzlet.plugin.records import depths, unpack

_WORD = ir.IntType(64)


class RecordClass(types.Opaque):
    def __init__(self, cls):
        self.cls = cls
        super().__init__(f"class {cls.__module__}.{cls.__name__}")


class RecordType(types.Type):
    def __init__(self, cls):
        self.places = {name: at for at, name in enumerate(depths(cls))}
        self.fields = {
            field.name: types.boolean if field.type is bool else _of_depth(depths(cls)[field.name])
            for field in fields(cls)
        }
        super().__init__(f"{cls.__module__}.{cls.__name__}")


class RowType(types.IterableType):
    def __init__(self, depth):
        self.item = _of_depth(depth - 1)
        super().__init__(f"Row{depth}")

    @property
    def iterator_type(self):
        return RowIterator(f"iter({self.name})", self.item)


class RowIterator(types.SimpleIteratorType):
    pass


def _of_depth(depth):
    return RowType(depth) if depth else types.int64


@cache
def register(cls):
    """Let kernels name this dataclass in a call of `unpack`."""
    templates.infer_global(cls, RecordClass(cls))


register_model(RecordClass)(models.OpaqueModel)


@register_model(RecordType)
@register_model(RowType)
class _Pointer(models.PrimitiveModel):
    def __init__(self, manager, kind):
        super().__init__(manager, kind, _WORD.as_pointer())


@register_model(RowIterator)
class _Cursor(models.StructModel):
    def __init__(self, manager, kind):
        members = [
            ("index", types.EphemeralPointer(types.int64)),
            ("length", types.int64),
            ("row", RowType(1)),
        ]
        super().__init__(manager, kind, members)


# Types


@templates.infer_getattr
class _Fields(templates.AttributeTemplate):
    key = RecordType

    def generic_resolve(self, record, name):
        return record.fields.get(name)


@type_callable(unpack)
def _type_unpack(context):
    return lambda cls, array: RecordType(cls.cls) if getattr(array, "layout", "") == "C" else None


@type_callable(len)
def _type_len(context):
    return lambda row: types.int64 if isinstance(row, RowType) else None


@templates.infer_global(operator.getitem)
@templates.infer_global(operator.setitem)
class _Items(templates.AbstractTemplate):
    def generic(self, arguments, keywords):
        row, index, *value = arguments
        if not (isinstance(row, RowType) and isinstance(index, types.Integer)):
            return None
        return types.none(row, types.int64, types.int64) if value else row.item(row, types.int64)


# Machine code


def _read(builder, pointer, index, kind):
    address = builder.gep(pointer, [index])
    word = builder.load(address)
    if isinstance(kind, RowType):
        return builder.gep(address, [word])
    return builder.icmp_signed("!=", word, _WORD(0)) if kind == types.boolean else word


@lower_builtin(unpack, RecordClass, types.Array)
def _unpack(context, builder, signature, arguments):
    return context.make_array(signature.args[1])(context, builder, arguments[1]).data


@imputils.lower_getattr_generic(RecordType)
def _get_field(context, builder, record, pointer, name):
    return _read(builder, pointer, _WORD(record.places[name]), record.fields[name])


@imputils.lower_setattr_generic(RecordType)
def _set_field(context, builder, signature, arguments, name):
    record, given = signature.args
    word = context.cast(builder, arguments[1], given, types.int64)
    builder.store(word, builder.gep(arguments[0], [_WORD(record.places[name])]))


@lower_builtin(operator.getitem, RowType, types.int64)
def _get_item(context, builder, signature, arguments):
    return _read(builder, *arguments, signature.return_type)


@lower_builtin(operator.setitem, RowType, types.int64, types.int64)
def _set_item(context, builder, signature, arguments):
    builder.store(arguments[2], builder.gep(arguments[0], [arguments[1]]))
    return context.get_dummy_value()


@lower_builtin(len, RowType)
def _len(context, builder, signature, arguments):
    return _read(builder, arguments[0], _WORD(-1), types.int64)


@lower_builtin("getiter", RowType)
def _iterate(context, builder, signature, arguments):
    cursor = context.make_helper(builder, signature.return_type)
    cursor.index = cgutils.alloca_once_value(builder, _WORD(0))
    cursor.length, cursor.row = _len(context, builder, signature, arguments), arguments[0]
    return cursor._getvalue()


@lower_builtin("iternext", RowIterator)
@imputils.iternext_impl(imputils.RefType.UNTRACKED)
def _next(context, builder, signature, arguments, result):
    cursor = context.make_helper(builder, signature.args[0], arguments[0])
    index = builder.load(cursor.index)
    more = builder.icmp_signed("<", index, cursor.length)
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(_read(builder, cursor.row, index, signature.args[0].yield_type))
        builder.store(builder.add(index, _WORD(1)), cursor.index)
