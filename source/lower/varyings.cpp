#include "lower/varyings.h"

#include "lower/conversions.h"
#include "lower/types.h"
#include "sema/declarations.h"
#include "sema/numeric.h"

namespace argot::lower {
namespace {

using spv::BuiltIn;

struct SystemValue {
    std::string_view semantic;
    BuiltIn builtIn;
    uint32_t count;
};

constexpr SystemValue systemValues[] = {
    {"sv_dispatchthreadid", BuiltIn::GlobalInvocationId, 3},
    {"sv_groupid", BuiltIn::WorkgroupId, 3},
    {"sv_groupthreadid", BuiltIn::LocalInvocationId, 3},
    {"sv_groupindex", BuiltIn::LocalInvocationIndex, 1},
    {"sv_wavelaneindex", BuiltIn::SubgroupLocalInvocationId, 1},
    {"sv_wavelanecount", BuiltIn::SubgroupSize, 1},
    {"sv_waveindex", BuiltIn::SubgroupId, 1},
    {"sv_deviceindex", BuiltIn::DeviceIndex, 1},
};

const SystemValue* findSystemValue(const ast::Attribute& semantic) {
    std::string name = toText(semantic.arguments[0]->name);
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    const auto* found = std::find_if(std::begin(systemValues), std::end(systemValues),
                                     [&](const SystemValue& value) { return value.semantic == name; });
    return found == std::end(systemValues) ? nullptr : found;
}

} // namespace

Inst* readInput(Frame& frame, Stage stage, const ast::Decl& decl, Type type) {
    sema::Context& context = frame.context();
    const auto refuse = [&](const char* why) {
        frame.lowering.fail(decl.loc, diag::invalidStageInput, decl.name, spelling(stage), why);
    };
    Inst* lowered = lowerType(frame.lowering, type);
    if (lowered->has(ir::HasCooperative))
        refuse("cooperative and tensor types live only in local and static variables");
    if (type->refersTo(ast::DeclKind::Struct) && lowered->op == Op::TypeStruct) {
        InstList fields;
        for (const Type field : sema::fieldTypesOf(context, type))
            fields.push(readInput(frame, stage, *type->container().fields[fields.size()], field));
        return constructValue(frame, type, fields);
    }
    const ast::Attribute* semantic = decl.attribute("__semantic"_n);
    const SystemValue* value = semantic ? findSystemValue(*semantic) : nullptr;
    if (!value) refuse("it needs 'uniform', or a system value of this stage such as SV_DispatchThreadID");
    if (!sema::isNumeric(context, type) || type->is(TermKind::Matrix) ||
        sema::componentCount(context, type) > value->count)
        refuse("its type does not fit its system value");
    const Type native =
        value->count == 1 ? context.terms.uintType : context.terms.vector(context.terms.uintType, value->count);
    Inst* variable =
        frame.module().builtIn(value->builtIn, spv::StorageClass::Input, lowerType(frame.lowering, native));
    return convertValue(frame, frame.builder.load(variable), native, type);
}

} // namespace argot::lower
