import UIKit

final class ViewController: UIViewController {
  override func loadView() {
    let texts = [
      NSLocalizedString("welcome", value: "Welcome aboard", comment: "The heading"),
      String(format: NSLocalizedString("greeting", value: "Hello, %@!", comment: "%@ is the user's name"), "Ada"),
      NSLocalizedString("flag.caption", value: "This is your flag", comment: "Below the flag"),
      NSLocalizedString("farewell", value: "See you soon", comment: "The last line"),
      LocaleSummary.text(),
    ]
    let labels = texts.map { text in
      let label = UILabel()
      label.text = text
      return label
    }
    let stack = UIStackView(arrangedSubviews: [UIImageView(image: UIImage(named: "flag"))] + labels)
    stack.axis = .vertical
    stack.alignment = .center
    stack.distribution = .fillEqually
    stack.backgroundColor = .systemBackground
    view = stack
  }
}
