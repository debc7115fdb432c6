#include "api/functions.h"

#include "binding/entry_points.h"

namespace argot {
namespace {

void addFunctions(sema::Context& context, const ast::ContainerDecl& space, const std::string& prefix,
                  std::vector<Result::Function>& functions) {
    for (const ast::Decl* member : space.members) {
        if (member->kind == ast::DeclKind::Namespace)
            addFunctions(context, *member->as<ast::ContainerDecl>(), prefix + toText(member->name) + "::", functions);
        if (member->kind != ast::DeclKind::Function) continue;
        const std::optional<Stage> stage = binding::declaredStage(context, *member);
        functions.push_back({prefix + toText(member->name), stage ? std::string(spelling(*stage)) : "",
                             member->generics ? static_cast<uint32_t>(member->generics->parameters.size()) : 0});
    }
}

} // namespace

std::vector<Result::Function> listFunctions(sema::Context& context, View<sema::Module*> modules) {
    std::vector<Result::Function> functions;
    for (const sema::Module* module : modules) addFunctions(context, module->root, "", functions);
    return functions;
}

} // namespace argot
