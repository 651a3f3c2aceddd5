#pragma once

#include "core/loopanalysis/analyser/Uses.h"

namespace breakeven::analyser {

/// The ways out of a data region that pass by its end, and so by its copies to the host. They matter only if some of
/// the program's code may run afterwards.
class Exits
{
public:
    struct Exit
    {
        bool goesOn;        ///< elsewhere, as after a throw that is caught; otherwise handlers and destructors run
        bool isHandledHere; ///< by code of this file, which may reach even local arrays
    };

    Exits(const clang::ASTContext& context, const Uses& uses);

    std::optional<Exit> exitAt(const clang::Stmt* statement) const;

private:
    void survey(const clang::Stmt* statement);
    void survey(const clang::Decl* declaration);

    const clang::ASTContext* m_context;
    bool m_hasOtherFiles;
    bool m_hasHandlers = false;
    bool m_catches = false;
};

} // namespace breakeven::analyser
