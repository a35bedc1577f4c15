#include "tools/leaflet/qpdf_pages.hpp"

#include <algorithm>
#include <fewest/error.hpp>

#ifdef __EMSCRIPTEN__

std::string fewest::sheet_with_pages(const std::string& /*bytes*/,
                                     const SheetForPages& /*sheet_for*/) {
  throw InputError("in JavaScript, `impose` of the ES module does this");
}

#else

#define POINTERHOLDER_TRANSITION 4
#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

namespace fewest {
namespace {

using PdfObject = QPDFObjectHandle;

bool prints(PdfObject annotation) {
  constexpr int print_flag = 4;
  return annotation.isDictionary() && !annotation.getKey("/Subtype").isNameAndEquals("/Link") &&
         annotation.getKey("/F").isInteger() &&
         (annotation.getKey("/F").getIntValue() & print_flag) != 0;
}

print::GivenPage measure_page(QPDFPageObjectHelper page) {
  print::GivenPage given;
  for (std::size_t i = 0; i < given.boxes.size(); ++i)
    if (PdfObject box = page.getAttribute(std::string("/") + given.box_names[i], false);
        box.isRectangle()) {
      const PdfObject::Rectangle corners = box.getArrayAsRectangle();
      given.boxes[i] = {corners.llx, corners.lly, corners.urx, corners.ury};
    }
  page.getAttribute("/Rotate", false).getValueAsNumber(given.rotate);
  page.getAttribute("/UserUnit", false).getValueAsNumber(given.user_unit);
  if (PdfObject annotations = page.getAttribute("/Annots", false); annotations.isArray())
    for (const PdfObject& annotation : annotations.getArrayAsVector())
      given.has_annotations = given.has_annotations || prints(annotation);
  return given;
}

/// All of the page, in its own coordinates: the sheet turns and clips it.
PdfObject whole_page_form(QPDFPageObjectHelper page) {
  PdfObject form = page.getFormXObjectForPage(false);
  form.getDict().replaceKey("/BBox", page.getMediaBox().shallowCopy());
  return form;
}

/// qpdf reads on past a fault, and leaves out what it cannot make sense of.
void require_sound(QPDF& file) {
  for (const QPDFExc& warning : file.getWarnings()) {
    const std::string& detail = warning.getMessageDetail();
    // Common programs write these two, and nothing is lost by them.
    if (detail.find("has offset 0") == std::string::npos &&
        detail.find("duplicated key") == std::string::npos)
      throw QPDFExc(warning);
  }
}

std::string imposed_with_qpdf(const std::string& bytes, const SheetForPages& sheet_for) {
  QPDF given;
  given.setSuppressWarnings(true);
  given.setAttemptRecovery(false);
  given.processMemoryFile("", bytes.data(), bytes.size());
  if (given.isEncrypted()) throw QPDFExc(qpdf_e_password, "", "", 0, "");
  const std::vector<QPDFPageObjectHelper> pages = QPDFPageDocumentHelper(given).getAllPages();
  std::vector<print::GivenPage> measures(pages.size());
  std::transform(pages.begin(), pages.end(), measures.begin(), measure_page);
  require_sound(given);

  const std::string empty = sheet_for(measures);
  QPDF sheet;
  sheet.setSuppressWarnings(true);
  sheet.processMemoryFile("", empty.data(), empty.size());
  PdfObject forms = sheet.makeIndirectObject(PdfObject::newDictionary());
  for (std::size_t i = 0; i < pages.size(); ++i)
    forms.replaceKey("/Page" + std::to_string(i + 1),
                     sheet.copyForeignObject(whole_page_form(pages[i])));
  for (PdfObject side : sheet.getAllPages())
    side.getKey("/Resources").replaceKey("/XObject", forms);
  // Without these, hidden layers would show, and colours would lose their profile.
  for (const char* key : {"/OCProperties", "/OutputIntents"})
    if (PdfObject value = given.getRoot().getKey(key); !value.isNull())
      sheet.getRoot().replaceKey(
          key, sheet.copyForeignObject(given.makeIndirectObject(value.shallowCopy())));

  std::string written;
  Pl_String output("", nullptr, written);
  QPDFWriter writer(sheet);
  writer.setOutputPipeline(&output);
  writer.setMinimumPDFVersion(given.getPDFVersion());
  writer.setDeterministicID(true);
  writer.write();
  require_sound(given);
  require_sound(sheet);
  return written;
}

}  // namespace

std::string sheet_with_pages(const std::string& bytes, const SheetForPages& sheet_for) {
  const auto damage = [](const std::string& detail) {
    return InputError("this PDF is damaged (" + detail + "): export it again");
  };
  try {
    return imposed_with_qpdf(bytes, sheet_for);
  } catch (const InputError&) {
    throw;
  } catch (const QPDFExc& error) {
    if (error.getErrorCode() != qpdf_e_password) throw damage(error.getMessageDetail());
    throw InputError("this PDF is encrypted: export it again with no password or restrictions");
  } catch (const std::runtime_error& error) {
    throw damage(error.what());
  } catch (const std::logic_error& error) {
    throw damage(error.what());
  }
}

}  // namespace fewest

#endif
