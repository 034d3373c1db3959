use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, which is drawn only if that is a terminal.
pub fn bar(length: usize, of_what: &str) -> ProgressBar {
    let template = format!("{{bar:20}} {{pos}}/{{len}} {of_what}, {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length as u64).with_style(style)
}
